import { defaultsOf } from "../basics/fields";
import { text, who, type Text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import type { Lingering, Unit, UnitId } from "../core/unit";
import { describeCondition, unmet } from "./conditions";
import { spendUses, usedUpRefusal } from "./costs";
import { linger } from "./lingering";
import { lendersOf } from "./offered-options";
import { FURTHER_ACTION_FIELDS, furtherActionOption } from "./options/further-action";
import { plainTags, tagsOf } from "./tags";

/*
 * Taking the turn's own main action earns further ones. Each lingers on its unit until the turn ends, so it shows on
 * the sheet, and no game keeps any state for it. A further action earns no more.
 */

const STAT = "furtherAction";

const givesFurtherAction = ({ options }: Ability): boolean =>
  !!options?.some(({ type }) => type === furtherActionOption.type);

function furtherActionsOf(holder: Ability) {
  return (holder.options ?? []).flatMap((option, index) =>
    option.type === furtherActionOption.type
      ? { ...defaultsOf(FURTHER_ACTION_FIELDS), ...option, holder, stat: `${STAT}:${index}` }
      : [],
  );
}

/** Follows the turn's own main action, which is `ability` unless it was something else, such as defending. */
export function earnFurtherActions(act: Act, id: UnitId, ability?: Ability): void {
  const { battle } = act;
  if (!(ability && givesFurtherAction(ability)) && !act.unit(id).abilities.some(givesFurtherAction)) return;
  const lenders = lendersOf(battle, act.unit(id), ability).filter((holder) => !usedUpRefusal(holder, battle.rules));
  for (const { holder, stat, times, after } of [...lenders, ...(ability ? [ability] : [])].flatMap(furtherActionsOf)) {
    const wanted = plainTags(after);
    const follows = !wanted.length || (ability && tagsOf({ battle }, ability).some((tag) => wanted.includes(tag)));
    if (follows && times > 0) linger(act, id, { source: holder.name, stat, amount: times, status: "", until: "main" });
  }
}

const isEarned = ({ stat }: Lingering): boolean => stat.startsWith(`${STAT}:`);

export const hasFurtherAction = (unit: Unit): boolean => unit.lingering.some(isEarned);

function earnedBy(battle: Battle, self: Unit, ability?: Ability) {
  return self.lingering.filter(isEarned).flatMap((earned) =>
    self.abilities
      .filter((holder) => holder.name === earned.source)
      .filter((holder) => holder.timing !== "always" || !usedUpRefusal(holder, battle.rules))
      .flatMap(furtherActionsOf)
      .filter(({ stat }) => stat === earned.stat)
      .map(({ holder, name, when = [] }) => {
        const failed = unmet({ battle, self, source: holder, ability }, when);
        return { earned, holder, name: name || holder.name, isLimited: when.length > 0, failed };
      }),
  );
}

/** Why a unit whose main action is gone cannot take this one: the game's `spent`, or the condition that it fails. */
export function furtherActionRefusal(
  battle: Battle,
  unit: Unit,
  ability: Ability | undefined,
  spent: Text,
): Text | null {
  const all = earnedBy(battle, unit, ability);
  if (all.some(({ failed }) => !failed)) return null;
  const [first] = all;
  if (!first?.failed) return spent;
  const condition = describeCondition(first.failed, battle);
  return text("JINKEI.options.refusal.furtherAction", { option: first.name, condition });
}

/** Takes one that is limited before one that is not. False if the unit has none for this. */
export function spendFurtherAction(act: Act, id: UnitId, ability?: Ability): boolean {
  const unit = act.unit(id);
  const usable = earnedBy(act.battle, unit, ability).filter(({ failed }) => !failed);
  const taken = usable.find(({ isLimited }) => isLimited) ?? usable[0];
  if (!taken) return false;
  const { earned, holder, name } = taken;
  const left = earned.amount > 1 ? [{ ...earned, amount: earned.amount - 1 }] : [];
  act.set(
    ["units", id, "lingering"],
    unit.lingering.flatMap((each) => (each === earned ? left : each)),
  );
  if (holder.timing === "always") spendUses(act, id, holder);
  act.note(id, text("JINKEI.options.line.furtherAction", { unit: who(unit), option: name }));
  return true;
}

/** Counts a main action: the turn's own, or if that `isSpent`, a further one. */
export function countMainAction(act: Act, id: UnitId, isSpent: boolean, ability?: Ability): void {
  if (isSpent) spendFurtherAction(act, id, ability);
  else earnFurtherActions(act, id, ability);
}
