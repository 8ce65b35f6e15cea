import { Hooks } from "../hooks.ts";
import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { defineTemplate } from "./templates.ts";

const menu = (id, kind) => ({
  template: defineTemplate(
    `templates/ui/scene-controls-${id}.hbs`,
    `<menu id="scene-controls-${id}">{{#each ${id}}}<li><button type="button" class="control ui-control icon {{icon}}"
      data-action="${kind}" data-${kind}="{{name}}" aria-pressed="{{pressed}}" aria-label="{{localize title}}"
      data-tooltip></button></li>{{/each}}</menu>`,
  ),
});

const shown = (record) => Object.entries(record).filter(([, entry]) => entry.visible !== false);
const ordered = (record) => Object.values(record).sort((a, b) => a.order - b.order);

function prepareControls() {
  const controls = {};
  for (const { layerClass } of Object.values(CONFIG.Canvas.layers)) {
    const control = layerClass.prepareSceneControls?.();
    if (control) controls[control.name] = control;
  }
  Hooks.callAll("getSceneControlButtons", controls);
  for (const [name, control] of shown(controls)) {
    control.tools = Object.fromEntries(shown(control.tools));
    const tool = control.tools[control.activeTool];
    if (!tool || tool.toggle || tool.button)
      throw new Error(`The activeTool of "${name}" is not a visible, plain tool.`);
  }
  return Object.fromEntries(shown(controls));
}

function onTool(event, target) {
  const tool = this.tools[target.dataset.tool];
  if (!tool.button && !tool.toggle) return this.activate({ event, tool: tool.name });
  if (tool.toggle) tool.active = !tool.active;
  tool.onChange?.(event, tool.toggle ? tool.active : true);
  this.render();
}

function onControl(event, target) {
  if (canvas.ready) this.activate({ event, control: target.dataset.control });
}

export class SceneControls extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { control: onControl, tool: onTool },
  };
  static PARTS = { layers: menu("layers", "control"), tools: menu("tools", "tool") };

  #control = "tokens";
  #chosenTools = {};
  controls = prepareControls();

  get control() {
    return this.controls[this.#control] ?? null;
  }
  get tools() {
    return this.control?.tools ?? {};
  }
  get tool() {
    return this.tools[this.#chosenTools[this.#control]] ?? this.tools[this.control?.activeTool] ?? null;
  }

  async activate({ event = new Event("change"), control = this.#control, tool } = {}) {
    if (!this.controls[control]) throw new Error(`There is no scene control "${control}".`);
    const before = { control: this.control, tool: this.tool };
    this.#control = control;
    if (tool) this.#chosenTools[control] = tool;
    for (const kind of ["control", "tool"]) {
      if (before[kind] === this[kind]) continue;
      before[kind]?.onChange?.(event, false);
      this[kind].onChange?.(event, true);
    }
    if (before.tool !== this.tool) this.control.onToolChange?.(event, this.tool);
    await this.render();
  }

  async _prepareContext({ reset }) {
    if (reset) this.controls = prepareControls();
    if (!this.control) this.activate({ control: "tokens" });
    const layers = ordered(this.controls).map((control) => ({ ...control, pressed: control === this.control }));
    const pressed = (tool) => (tool.toggle ? Boolean(tool.active) : tool === this.tool);
    return { layers, tools: ordered(this.tools).map((tool) => ({ ...tool, pressed: pressed(tool) })) };
  }
}
