import { withRulesets } from "../../host/rulesets";
import { LAYER } from "./editor-state";
import { boardLayer } from "./layer";

type Controls = Record<string, foundry.applications.ui.SceneControls.Control>;

const openLegend = async () => (await import("./legend-window")).openLegend();

export async function openSetup(scene: Scene | null): Promise<void> {
  if (scene) (await withRulesets(import("./setup-window"))).openSetup(scene);
}

export function addControls(controls: Controls): void {
  // Fog may hide the legend on the canvas, so players can open it here.
  if (controls.tokens) {
    const legend = {
      name: "jinkeiLegend",
      order: 50,
      title: "JINKEI.legend.title",
      icon: "fa-solid fa-rectangle-list",
    };
    controls.tokens.tools.jinkeiLegend = { ...legend, button: true, onChange: () => void openLegend() };
  }
  if (!game.user.isGM) return;
  const setup = { name: "setup", order: 1, title: "JINKEI.setup.title", icon: "fa-solid fa-sliders" };
  controls[LAYER] = {
    name: LAYER,
    order: Object.keys(controls).length,
    title: "JINKEI.editor.title",
    icon: "fa-solid fa-chess-board",
    activeTool: "draw",
    onChange: (_event, active) => {
      if (!active || !canvas.ready) return;
      boardLayer()?.activate();
    },
    tools: {
      draw: { name: "draw", order: 0, title: "JINKEI.editor.draw", icon: "fa-solid fa-pen-ruler" },
      setup: { ...setup, button: true, onChange: () => void openSetup(canvas.scene) },
    },
  };
}
