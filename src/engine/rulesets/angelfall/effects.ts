import { amountOf, COMMON_EFFECTS, type Landing } from "../../battle/effects";
import { setStatus } from "../../battle/lingering";
import { DOWN, type UnitId } from "../../battle/unit";
import { wound } from "./damage";
import { EFFECTS } from "./problems";
import type { Use } from "./quick";
import type { AngelAct } from "./state";
import { outOfLife, PINNED } from "./states";
import { unpinnable } from "./targets";

const HANDLERS = {
  ...COMMON_EFFECTS,
  /** Damage to a target has been dealt as one blow. This is what the user does to themself. */
  damage(act: AngelAct, landing: Landing) {
    if (landing.effect.on === "self") wound(act, landing.user, `${landing.key}:self`, amountOf(act, landing).terms);
  },
  setStatus(act: AngelAct, landing: Landing) {
    const targets = landing.targets.filter((id) => {
      const reason = landing.effect.status === PINNED && unpinnable(act.unit(landing.user), act.unit(id));
      if (reason) act.note(id, reason);
      return !reason;
    });
    COMMON_EFFECTS.setStatus(act, { ...landing, targets });
  },
};

export function land(act: AngelAct, { key, user, ability, subjects = {} }: Use, struck: UnitId[]): void {
  // Life typed down to 0 by hand is 戦闘不能 to the effects too.
  for (const id of struck) if (outOfLife(act.unit(id))) setStatus(act, id, DOWN, true);
  ability.effects.forEach((effect, index) => {
    const targets = effect.on === "self" ? [user] : struck;
    const type = EFFECTS.find((each) => each === effect.type);
    const moment = subjects[targets[0] ?? ""] ?? {};
    if (type && targets.length)
      HANDLERS[type](act, { key: `${key}:effect${index}`, user, ability, effect, targets, moment });
  });
}
