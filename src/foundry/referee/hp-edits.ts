import { promptsOf } from "../../engine/core/battle";
import { dryRun } from "../../engine/core/run";
import { poolOf } from "../../engine/core/unit";
import { crossesZero, fallOrRise, hpEditOrder, type HpEdit } from "../../engine/rules/hp-edits";
import { isFixture } from "../state/adapter/adapter";
import { runningViewsFor } from "../state/fight/combat-view";
import { isOwnWrite } from "../state/fight/places";
import { readSoloBattleInParts } from "../state/fight/solo-battle";
import { actorOf } from "../state/fight/viewer";
import { writeOwnFields } from "../state/fight/write";
import { enqueue, referee } from "./referee";
import { isReferee } from "./seat";

import * as v from "valibot";

/** An update's options carry the HP before it: by actor, then by what follows the token's id in a unit's id. */
const Noted = v.object({
  jinkeiHp: v.array(v.object({ actor: v.string(), hp: v.array(v.tuple([v.string(), v.number()])) })),
});

function hpByPart(actor: Actor): Map<string, number> {
  const units = Object.values(readSoloBattleInParts(actor)?.units ?? {});
  return new Map(units.map((unit) => [unit.id.slice(actor.uuid.length), poolOf(unit, "hp")?.value ?? 1]));
}

function noteHp(actor: Actor, changes: object, options: object): void {
  const paths = Object.keys(foundry.utils.flattenObject(changes));
  if (isOwnWrite(options) || !paths.some((path) => path.endsWith(".hp.value"))) return;
  const others = v.is(Noted, options) ? options.jinkeiHp : [];
  Object.assign(options, { jinkeiHp: [...others, { actor: actor.uuid, hp: [...hpByPart(actor)] }] });
}

/** The edits that took HP across 0. Each `unit` is only the part's suffix, which follows a token's id. */
function crossings(actor: Actor, options: object): HpEdit[] {
  const noted = v.is(Noted, options) && options.jinkeiHp.find((each) => each.actor === actor.uuid);
  if (!noted) return [];
  const now = hpByPart(actor);
  return noted.hp.map(([unit, before]) => ({ unit, before, after: now.get(unit) ?? before })).filter(crossesZero);
}

/** A base actor is left out if its tokens are all unlinked: they would inherit its status. */
function affectedActors(actor: Actor): Actor[] {
  const tokens = actor.isToken ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter((token) => token.actorId === actor.id);
  const unlinked = own.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
  return own.length && unlinked.length === own.length ? unlinked : [actor, ...unlinked];
}

async function takeEffect(actor: Actor, crossed: HpEdit[]): Promise<void> {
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

/** HP that is typed to 0, or back up, takes its unit down or revives it. With no GM, the typing page does that. */
export function registerHpEdits(): void {
  Hooks.on("preUpdateActor", noteHp);
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const mine = game.users.activeGM ? isReferee() : userId === game.user.id;
    const crossed = mine ? crossings(actor, options) : [];
    if (!crossed.length) return;
    void enqueue(async () => {
      for (const affected of affectedActors(actor)) if (affected.isOwner) await takeEffect(affected, crossed);
      return { ok: true };
    });
  });
}
