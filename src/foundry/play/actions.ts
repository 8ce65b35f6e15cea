import { Act, newAction, Refused } from "../../engine/battle/act";
import { REFEREE, type Battle } from "../../engine/battle/battle";
import type { LooseRoll } from "../../engine/battle/ruleset";
import type { Layout } from "../../engine/boards/layout";
import { options } from "../../engine/options";
import { rulesetOf } from "../../engine/rulesets/registry";
import { READERS } from "../battle/readers";
import { seatOf } from "../battle/table";
import { postCard } from "../chat/post";
import { rollDie } from "../chat/rolls";
import { chosenPrivacy } from "../compat";
import { notify, say, t } from "../language";
import { AimWindow, type Foldable } from "./aim-window";

/** Aims an ability in a fight. Outside one, it just rolls. */
export async function useAbility(actor: Actor, abilityId: string, sheet?: Foldable): Promise<void> {
  const seat = seatOf(actor);
  if (!seat) return rollLoose(actor, { unit: actor.uuid, ability: abilityId });
  const { table, unit } = seat;
  const offered = options(table.battle, unit).abilities.find((each) => each.id === abilityId);
  if (!offered) return notify("warn", t("JINKEI.refusal.noAbility"));
  if (offered.refusal && !game.user.isGM) return notify("warn", table.say(offered.refusal));
  await AimWindow.open(table, unit, abilityId, sheet);
}

export function rollStat(actor: Actor, stat: string): Promise<void> {
  return rollLoose(actor, { unit: actor.uuid, stat });
}

/** For each ability that cannot be used just now, why not. */
export function abilityRefusals(actor: Actor): Record<string, string> {
  const seat = seatOf(actor);
  if (!seat) return {};
  const { abilities } = options(seat.table.battle, seat.unit);
  return Object.fromEntries(abilities.flatMap(({ id, refusal }) => (refusal ? [[id, seat.table.say(refusal)]] : [])));
}

/** A battle of one, on no board. */
function alone(actor: Actor): Battle | null {
  for (const [ruleset, reader] of Object.entries(READERS)) {
    const unit = reader.unit(actor);
    if (!unit) continue;
    const layout: Layout = { version: 1, ruleset, kind: "mixed", maps: [], paths: [], squareKinds: [], edgeKinds: [] };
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
    return notify("warn", say(error.reason));
  }
  await postCard(act.finish(), null);
}
