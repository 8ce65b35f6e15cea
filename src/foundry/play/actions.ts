import { Act, newAction, Refused } from "../../engine/battle/act";
import { REFEREE, type Battle } from "../../engine/battle/battle";
import type { LooseRoll } from "../../engine/battle/ruleset";
import type { Layout } from "../../engine/boards/layout";
import { options } from "../../engine/options";
import { rulesetOf } from "../../engine/rulesets/registry";
import { VERSION } from "../../engine/stored/version";
import { seatsOf } from "../battle/table";
import { postCard } from "../chat/post";
import { rollDie } from "../chat/rolls";
import { chosenPrivacy } from "../compat";
import { notify, say, t } from "../language";
import { KITS } from "../rulesets/kit";
import { AimWindow, type Foldable } from "./aim-window";
import { send } from "./send";

/** Each ability of an actor in a fight, with the part that would use it: one that can, if any can. */
function offersOf(actor: Actor) {
  const offers = seatsOf(actor).flatMap((seat) =>
    options(seat.table.battle, seat.unit).abilities.map((offer) => ({ ...seat, ...offer })),
  );
  offers.sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  return offers.filter((offer) => offers.find(({ id }) => id === offer.id) === offer);
}

/** Aims an ability in a fight, or answers the prompt that offers it. Outside one, it just rolls. */
export async function useAbility(actor: Actor, abilityId: string, sheet?: Foldable): Promise<void> {
  if (!seatsOf(actor).length) return rollLoose(actor, { unit: actor.uuid, ability: abilityId });
  const offer = offersOf(actor).find((each) => each.id === abilityId);
  if (!offer) return notify("warn", t("JINKEI.refusal.noAbility"));
  const { table, unit, refusal, mend, answer } = offer;
  if (answer) return void (await send(table.combat, answer));
  if (mend) void (actor.items.get(abilityId) ?? actor).sheet?.render(true);
  if (refusal && (mend || !game.user.isGM)) return notify("warn", table.say(refusal));
  await AimWindow.open(table, unit, abilityId, sheet);
}

export function rollStat(actor: Actor, stat: string): Promise<void> {
  return rollLoose(actor, { unit: actor.uuid, stat });
}

/** For each ability that cannot be used just now, why not. */
export function abilityRefusals(actor: Actor): Record<string, string> {
  const reasons = offersOf(actor).flatMap(({ id, refusal, table }) => (refusal ? [[id, table.say(refusal)]] : []));
  return Object.fromEntries(reasons);
}

/** A battle of one, on no board. */
function alone(actor: Actor): Battle | null {
  for (const [ruleset, { reader }] of KITS) {
    const unit = reader.unit(actor);
    if (!unit) continue;
    const layout: Layout = {
      version: VERSION,
      ruleset,
      kind: "mixed",
      maps: [],
      paths: [],
      squareKinds: [],
      edgeKinds: [],
    };
    const standing = {
      id: actor.uuid,
      name: actor.token?.name ?? actor.name,
      side: "",
      place: null,
      hidden: !!actor.token?.hidden,
    };
    const units = { [actor.uuid]: { ...unit, ...standing } };
    return { ruleset, layout, rules: reader.rules(), units, state: rulesetOf({ ruleset }).firstState, log: [] };
  }
  return null;
}

async function rollLoose(actor: Actor, roll: LooseRoll): Promise<void> {
  const battle = alone(actor);
  if (!battle) return;
  const by = { ...REFEREE, user: game.user.id };
  const act = new Act(
    battle,
    newAction({ id: foundry.utils.randomID(), by, order: { type: "" }, privacy: chosenPrivacy() }),
    rollDie,
  );
  try {
    rulesetOf(battle).rollLoose(act, roll);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return notify(
      "warn",
      say(error.reason, () => actor.name),
    );
  }
  await postCard(act.finish(), null);
}
