import { dropped } from "../../engine/boards/editing/setup";
import type { Layout } from "../../engine/boards/layout";
import { say, t } from "../language";
import { template } from "../system";
import type { Draft } from "./draft";

/** Says what a change would drop and asks. True at once if it drops nothing. */
export async function mayDrop(before: Layout, after: Layout | null): Promise<boolean> {
  const losses = dropped(before, after).map((loss) => say(loss));
  if (!losses.length) return true;
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["jinkei", "jk-drop"],
    window: { title: "JINKEI.setup.dropTitle" },
    position: { width: 380 },
    content: await foundry.applications.handlebars.renderTemplate(template("editor/drop"), { losses }),
    yes: { label: t("JINKEI.setup.dropYes") },
    no: { label: t("JINKEI.setup.dropNo") },
  });
  return answer === true;
}

/** A hex board needs Foundry's hex grid, and a GM may have fitted another to the scene's picture. */
export async function mayRegrid(scene: Scene): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["jinkei", "jk-regrid"],
    window: { title: "JINKEI.setup.regridTitle" },
    position: { width: 380 },
    content: `<p>${foundry.utils.escapeHTML(t("JINKEI.setup.regrid", { scene: scene.name }))}</p>`,
    yes: { label: t("JINKEI.setup.regridYes") },
    no: { label: t("JINKEI.setup.regridNo") },
  });
  return answer === true;
}

/** For edits that can take more with them than the GM pointed at. */
export async function editAsking(draft: Draft, change: (layout: Layout) => Layout): Promise<void> {
  const { layout } = draft;
  if (layout && (await mayDrop(layout, change(layout)))) await draft.edit(change);
}
