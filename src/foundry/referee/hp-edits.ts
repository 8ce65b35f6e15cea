import * as v from "valibot";
import { crossesZero, type HpEdit } from "../../engine/rules/hp-edits";
import { isOwnWrite } from "../state/fight/places";
import { hpByPart } from "./hp-by-part";
import { enqueue } from "./queue";
import { isReferee } from "./seat";

/** An update's options carry the HP before it: by actor, then by what follows the token's id in a unit's id. */
const Noted = v.object({
  jinkeiHp: v.array(v.object({ actor: v.string(), hp: v.array(v.tuple([v.string(), v.number()])) })),
});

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

/** HP that is typed to 0, or back up, takes its unit down or revives it. With no GM, the typing page does that. */
export function registerHpEdits(): void {
  Hooks.on("preUpdateActor", noteHp);
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const mine = game.users.activeGM ? isReferee() : userId === game.user.id;
    const crossed = mine ? crossings(actor, options) : [];
    if (!crossed.length) return;
    void enqueue(async () => {
      const { affectedActors, takeEffect } = await import("./zero-hp");
      for (const affected of affectedActors(actor)) if (affected.isOwner) await takeEffect(affected, crossed);
      return { ok: true };
    });
  });
}
