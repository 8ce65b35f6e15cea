import { options } from "../../../engine/referee/options";
import type { Options } from "../../../engine/rules/plans";
import type { SheetRoll } from "../../../engine/rules/ruleset";
import { targetsOutside } from "../../../engine/rules/targets-outside";
import { abilityOf } from "../../../engine/rules/validate";
import { notify, t } from "../../host/language";
import { withRulesets } from "../../host/rulesets";
import { unitsInFight, type UnitInFight } from "../../state/fight/combat-view";
import { readSoloBattle } from "../../state/fight/solo-battle";
import { actorOf } from "../../state/fight/viewer";
import type { Foldable } from "../aim/aim-window";
import { Aiming } from "../aim/aiming";
import { send } from "../orders/send";

const postSheetRoll = async (actor: Actor, roll: SheetRoll) =>
  (await import("../orders/sheet-roll")).postSheetRoll(actor, roll);

/** Each ability of an actor in a fight, with the part that would use it: one that can, if any can. */
function offersOf(actor: Actor) {
  const offers = unitsInFight(actor).flatMap((fighter) =>
    options(fighter.view.battle, fighter.unit).abilities.map((offer) => ({ ...fighter, ...offer })),
  );
  offers.sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  return offers.filter((offer) => offers.find(({ id }) => id === offer.id) === offer);
}

/** It is only rolled if it is an attack with no target, if its actor is in a compendium, or if no GM is there to referee. */
async function useOutside(actor: Actor, abilityId: string): Promise<void> {
  const battle = readSoloBattle(actor);
  const ability = battle && abilityOf(battle, battle.units[actor.uuid], abilityId);
  const tokens = [...game.user.targets].map(({ document }) => document.uuid);
  if (!ability || !targetsOutside(ability, actor.uuid, tokens).length || actor.pack || !game.users.activeGM)
    return postSheetRoll(actor, { unit: actor.uuid, ability: abilityId });
  const { OutsideOptions } = await withRulesets(import("../aim/outside-options"));
  await OutsideOptions.ask(actor, ability);
}

/** Aims an ability in a fight, or answers the prompt that offers it. Outside one, it lands on the targeted tokens. */
export async function useAbility(actor: Actor, abilityId: string, sheet?: Foldable): Promise<void> {
  if (!unitsInFight(actor).length) return useOutside(actor, abilityId);
  const offer = offersOf(actor).find((each) => each.id === abilityId);
  if (!offer) return notify("warn", t("JINKEI.refusal.noAbility"));
  await pressAbility(offer, sheet);
}

export async function pressAbility(offer: UnitInFight & Options["abilities"][number], sheet?: Foldable): Promise<void> {
  const { view, unit, id, refusal, mend, answer } = offer;
  if (answer) return void (await send(view.combat, answer));
  const actor = actorOf(view.scene, unit);
  if (mend) void (actor?.items.get(id) ?? actor)?.sheet?.render(true);
  if (refusal && (mend || !game.user.isGM)) return notify("warn", view.say(refusal));
  await Aiming.open(view, unit, id, sheet);
}

export function rollStat(actor: Actor, stat: string): Promise<void> {
  return postSheetRoll(actor, { unit: actor.uuid, stat });
}

/** For each ability that cannot be used just now, why not. */
export function abilityRefusals(actor: Actor): Record<string, string> {
  const reasons = offersOf(actor).flatMap(({ id, refusal, view }) => (refusal ? [[id, view.say(refusal)]] : []));
  return Object.fromEntries(reasons);
}
