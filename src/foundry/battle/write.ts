import { apply } from "../../engine/battle/apply";
import { same, valueAt, withValue, type Change } from "../../engine/battle/change";
import { DEAD, DOWN, tokenOf } from "../../engine/battle/unit";
import { changeLayout } from "../board/store";
import { KITS } from "../rulesets/kit";
import { arrange } from "./places";
import { readFight, type Fight } from "./read";

const poolPath = (pool = ""): string =>
  pool === "hp" || pool === "mp" ? `system.${pool}.value` : `system.counters.${pool}.value`;

/**
 * Carries committed changes to their documents. It can be run again after a break at any point: a value that is
 * already right is left, and so is one that matches neither side. Gives the changes that did not take effect.
 */
export async function writeChanges(fight: Fight, changes: Change[]): Promise<Change[]> {
  const due = changes.filter((change) => same(valueAt(fight.battle, change.path), change.before));
  const { scene } = fight;

  // A flag can be written and its Walls not, so the layout is written even when nothing in it is due.
  if (changes.some(({ path }) => path[0] === "layout")) {
    const edits = due.filter(({ path }) => path[0] === "layout");
    await changeLayout(scene, (layout) =>
      edits.reduce((each, { path, after }) => withValue(each, path.slice(1), after), layout),
    );
  }
  // A copy, because a write can rebuild the collection under a loop that is still reading it.
  for (const token of scene.tokens.contents) {
    const own = due.filter(({ path }) => path[0] === "units" && tokenOf(path[1] ?? "") === token.id);
    if (own.length) await writeUnit(fight, token, own);
  }
  await arrange(
    scene,
    apply(
      fight.battle,
      due.map((change) => ({ type: "changed", change })),
    ),
  );

  const now = readFight(fight.combat);
  return changes.filter((change) => !now.ok || !same(valueAt(now.value.battle, change.path), change.after));
}

async function writeUnit({ battle }: Fight, token: TokenDocument, changes: Change[]): Promise<void> {
  const { actor } = token;
  if (!actor) return;
  const fields: Record<string, unknown> = {};
  const items: { _id: string; "system.used": unknown }[] = [];
  const common = (await KITS.get(battle.ruleset)?.reader.write?.(token, changes)) ?? changes;
  for (const { path, after } of common) {
    const [, unit, field = "", name = ""] = path;
    if (unit !== token.id) continue;
    if (field === "pools") fields[poolPath(name)] = after;
    else if (field === "lingering") fields["system.lingering"] = structuredClone(after);
    else if (field === "abilities") items.push({ _id: name, "system.used": after });
    else if (field === "statuses")
      await actor.toggleStatusEffect(name, { active: after === true, overlay: name === DEAD || name === DOWN });
    else if (field === "hidden") await token.update({ hidden: after === true });
  }
  if (items.length) await actor.updateEmbeddedDocuments("Item", items);
  if (Object.keys(fields).length) await actor.update(fields);
}
