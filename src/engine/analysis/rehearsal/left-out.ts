import { unitsOf, type Battle } from "../../core/battle";
import { BLINDED, CONCEALED, INVISIBLE, type UnitId } from "../../core/unit";
import { gameOf } from "../../rules/game";
import { validate } from "../../rules/validate";

/** Something of a battle that a rehearsal does not play as a table would. */
export type Omission =
  /** "reminder": the ability is used without its reminders. "faulty": it cannot be used as it is built. */
  | { kind: "reminder" | "faulty"; unit: UnitId; ability: string; name: string }
  /** "hidden": it fights in plain sight. "offBoard": it never comes on. */
  | { kind: "hidden" | "offBoard"; unit: UnitId }
  /** "unseen": it is concealed or invisible until a rule ends that. "blind": it stays so. */
  | { kind: "unseen" | "blind"; unit: UnitId };

export function hiddenFighters(battle: Battle): UnitId[] {
  const { stillFights } = gameOf(battle).lifecycle;
  return unitsOf(battle).flatMap((unit) => (unit.hidden && stillFights(battle, unit) ? unit.id : []));
}

export function leftOut(battle: Battle): Omission[] {
  const { stillFights } = gameOf(battle).lifecycle;
  const fighters = unitsOf(battle).filter((unit) => stillFights(battle, unit));
  const abilities = fighters.flatMap((unit) =>
    unit.abilities.flatMap((ability): Omission[] => {
      const about = { unit: unit.id, ability: ability.id, name: ability.name };
      if (validate(battle, ability, unit).length) return [{ kind: "faulty", ...about }];
      return ability.effects.some(({ type }) => type === "reminder") ? [{ kind: "reminder", ...about }] : [];
    }),
  );
  const bearing = (kind: "unseen" | "blind", wanted: string[]) =>
    fighters.flatMap(({ id, statuses }) => (wanted.some((each) => statuses.includes(each)) ? { kind, unit: id } : []));
  return [
    ...abilities,
    ...bearing("unseen", [CONCEALED, INVISIBLE]),
    ...bearing("blind", [BLINDED]),
    ...hiddenFighters(battle).map((unit): Omission => ({ kind: "hidden", unit })),
    ...fighters.filter(({ place }) => place === null).map(({ id }): Omission => ({ kind: "offBoard", unit: id })),
  ];
}
