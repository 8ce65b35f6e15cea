import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const MANIFEST = {
  id: "toy",
  version: "1.0.0",
  esmodules: ["toy.js"],
  styles: ["toy.css"],
  socket: true,
  languages: ["en", "ja"].map((lang) => ({ lang, path: `${lang}.json` })),
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} } },
  grid: { type: 1, distance: 5, units: "m" },
  primaryTokenAttribute: "hp",
  packs: [{ name: "gear", label: "Gear", path: "packs/gear", type: "Item", system: "toy" }],
};

const SCRIPT = `
const { fields } = foundry.data;
const { api, apps, sheets } = foundry.applications;
const number = (initial) => new fields.NumberField({ required: true, nullable: false, integer: true, initial });
window.heard = [];

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { hp: new fields.SchemaField({ value: number(10), max: number(10) }), tags: new fields.ArrayField(number(0)) };
  }
}
class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["toy"], position: { width: 360, height: 300 }, form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/toy/hero.hbs" } };
}
class ToyToken extends TokenDocument {
  async _preUpdateMovement({ method }) {
    heard.push(method);
    return !window.frozen;
  }
}
class PaintLayer extends foundry.canvas.layers.InteractionLayer {
  static get layerOptions() {
    return { ...super.layerOptions, name: "paint" };
  }
  _onClickLeft() { heard.push("click"); }
  _onDragLeftDrop({ interactionData }) { heard.push(Math.round(interactionData.destination.x / 10)); }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Token.documentClass = ToyToken;
  CONFIG.Canvas.layers.paint = { layerClass: PaintLayer, group: "interface" };
  apps.DocumentSheetConfig.registerSheet(Actor, "toy", HeroSheet, { makeDefault: true });
  game.settings.register("toy", "level", { scope: "world", config: true, name: "Level", type: Number, default: 1 });
  game.socket.on("system.toy", (...args) => heard.push(args));
});
Hooks.on("getSceneControlButtons", (controls) => {
  controls.paint = {
    name: "paint", order: 2, title: "Paint", icon: "fa-solid fa-brush", activeTool: "brush",
    tools: { brush: { name: "brush", order: 1, title: "Brush", icon: "fa-solid fa-brush" } },
    onChange: (event, active) => active && canvas.paint.activate(),
  };
});
`;

const FILES = {
  "system.json": JSON.stringify(MANIFEST),
  "toy.js": SCRIPT,
  "toy.css": ".toy { color: rgb(200, 120, 60); }",
  "en.json": JSON.stringify({ TOY: { HP: "Hit points" } }),
  "ja.json": JSON.stringify({ "TOY.HP": "体力", "TOY.HP.Max": "conflicts with the key above" }),
  "hero.hbs": `<div><label>{{localize "TOY.HP"}}
    <input type="number" name="system.hp.value" value="{{document.system.hp.value}}"></label>
    {{#each document.items}}<p class="draggable" data-item-id="{{id}}">{{name}}</p>{{/each}}</div>`,
  "two-roots.hbs": "<p></p><p></p>",
  "source/rope.json": JSON.stringify({
    _id: "rope000000000000",
    _key: "!items!rope000000000000",
    name: "Rope",
    type: "gear",
  }),
};

/** Writes the small system that the stand-in's own tests load, and returns its temporary folder. */
export async function writeToySystem() {
  const folder = await mkdtemp(join(tmpdir(), "toy-system-"));
  for (const [path, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  await compilePack(join(folder, "source"), join(folder, "packs/gear"));
  return folder;
}
