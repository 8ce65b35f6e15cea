import { Act, newAction, Refused } from "../../engine/battle/act";
import { REFEREE, type Battle } from "../../engine/battle/battle";
import type { LooseRoll } from "../../engine/battle/ruleset";
import type { Layout } from "../../engine/boards/layout";
import { rulesetOf } from "../../engine/rulesets/registry";
import { VERSION } from "../../engine/stored/version";
import { postCard } from "../chat/post";
import { rollDie } from "../chat/rolls";
import { chosenPrivacy } from "../compat";
import { notify, say } from "../language";
import { KITS } from "../rulesets/kit";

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

/** Rolls for an actor who is in no fight, and posts the card. */
export async function rollLoose(actor: Actor, roll: LooseRoll): Promise<void> {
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
