import { promptsOf } from "../../engine/core/battle";
import { dryRun } from "../../engine/core/run";
import { fallOrRise, hpEditOrder, type HpEdit } from "../../engine/rules/hp-edits";
import { isFixture } from "../state/adapter/adapter";
import { runningViewsFor } from "../state/fight/combat-view";
import { readSoloBattleInParts } from "../state/fight/solo-battle";
import { actorOf } from "../state/fight/viewer";
import { writeOwnFields } from "../state/fight/write";
import { hpByPart } from "./hp-by-part";
import { referee } from "./referee";
import { isReferee } from "./seat";

/** A base actor is left out if its tokens are all unlinked: they would inherit its status. */
export function affectedActors(actor: Actor): Actor[] {
  const tokens = actor.isToken ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter((token) => token.actorId === actor.id);
  const unlinked = own.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
  return own.length && unlinked.length === own.length ? unlinked : [actor, ...unlinked];
}

export async function takeEffect(actor: Actor, crossed: HpEdit[]): Promise<void> {
  const now = hpByPart(actor);
  const edits = crossed.filter(({ unit, after }) => now.get(unit) === after);
  const editsOf = (id: string) => edits.map((edit) => ({ ...edit, unit: id + edit.unit }));
  if (!edits.length) return;

  // A fight with an open prompt is skipped: no action can follow it, and its own end deals with the fallen.
  for (const { combat, scene, battle } of isReferee() ? runningViewsFor(actor) : []) {
    const tokens = scene.tokens.filter(
      ({ id }) => !!id && !!battle.units[id] && actorOf(scene, id)?.uuid === actor.uuid,
    );
    if (!tokens.length || promptsOf(battle).length) continue;
    const order = hpEditOrder(tokens.flatMap(({ id }) => editsOf(id ?? "")));
    const id = foundry.utils.randomID();
    await referee(
      { kind: "command", id, combat: combat.id, order, force: false, privacy: "public", outOfSight: [] },
      game.user,
    );
  }

  const solo = readSoloBattleInParts(actor);
  if (!solo || isFixture(actor)) return;
  const act = dryRun(solo);
  fallOrRise(act, editsOf(actor.uuid));
  await writeOwnFields(actor, actor.uuid, act.finish().changes);
}
