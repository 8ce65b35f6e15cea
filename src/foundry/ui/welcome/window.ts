import type { Value } from "../../forms/input";
import { FormWindow } from "../../forms/window";
import { originOf, readLayout } from "../../state/scene/store";
import { importBattles, openBattle } from "./battles";
import { sizeOf } from "../board-picture/scene";
import { sampleBattles } from "./sample-battles";
import { viewOf } from "./view";

const ID = "jinkei-battles";
/** The window stands beside the scene controls, and leaves the board the room up to the sidebar. */
const LEFT = 100;
const WIDTH = 320;
const SIDEBAR = 350;

const onView = () => sampleBattles().find(({ scene }) => scene.isView);

/** The list of sample battles, and the guide to the one in view. */
export class BattlesWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    position: { left: LEFT, top: 70, width: WIDTH, height: 700 },
    window: { title: "JINKEI.welcome.battles", icon: "fa-solid fa-chess-knight" },
    actions: { importAndShow },
  };

  protected view() {
    const current = onView();
    const battles = sampleBattles().map(({ scene }) => ({ id: scene.id, name: scene.name, current: scene.isView }));
    const guide = current?.guide.pages.map((page) => foundry.utils.cleanHTML(page.text.content ?? "")).join("");
    return { template: "welcome/window", context: { battles, guide, inView: current?.scene.id } };
  }

  protected override change(_name: string, value: Value): void {
    const scene = game.scenes.get(String(value));
    if (scene) void openBattle(scene);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    frame();
  }
}

function frame(): void {
  const scene = canvas.ready && onView()?.scene;
  const layout = scene && readLayout(scene);
  const screen = { width: innerWidth, height: innerHeight, left: LEFT + WIDTH, right: SIDEBAR };
  const view = layout && layout.ok && viewOf(layout.value, sizeOf(scene), screen);
  if (scene && view) canvas.pan({ ...view, x: view.x + originOf(scene).x, y: view.y + originOf(scene).y });
}

/** Keeps an open window with the scene in view, however that was chosen. */
export function followScene(): void {
  const open = foundry.applications.instances.get(ID);
  if (!open) return;
  void open.render();
  frame();
}

export async function showBattles(): Promise<void> {
  await (foundry.applications.instances.get(ID) ?? new BattlesWindow()).render({ force: true });
}

export async function importAndShow(): Promise<void> {
  await importBattles();
  if (sampleBattles().length) await showBattles();
}
