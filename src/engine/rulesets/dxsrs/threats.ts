import type { Ability } from "../../battle/ability";
import { byEnemy, isAttack } from "../../battle/next-turn";
import type { UnitId } from "../../battle/unit";
import { MOVE_FORMS, type Volley } from "../../boards/board";
import type { PlaceId } from "../../boards/layout";
import { readinessRefusals, slotOf } from "./aim";
import { allowancesOf } from "./allowance";
import { boardIn, isAble, isFlying, placeOf, present, stopsFor } from "./field";
import { CHOSEN_TIMINGS, type Fighter } from "./fighter";
import { formationRefusal } from "./formation";
import { rangeQuery } from "./range";
import { FIRST_STATE, type DxBattle } from "./state";
import { barRefusal } from "./turn";

/** The timings that can follow a move. */
const AFTER_MOVE = ["minor", "major", "auto", "cleanup"];

export function threats(battle: DxBattle, side: string): Record<UnitId, PlaceId[]> {
  const board = boardIn(battle);
  const others = present(battle).map((unit) => ({ unit, engagement: placeOf(battle, unit)?.engagement }));
  const stopsBySide = new Map<string, Set<PlaceId>>();

  const isReady = (unit: Fighter, ability: Ability) => {
    const slot = slotOf(ability);
    const chosen = CHOSEN_TIMINGS.some((timing) => timing === ability.timing);
    return chosen && !(slot && barRefusal(battle, unit, slot)) && !readinessRefusals(battle, unit, ability).length;
  };

  /** Each move that it could make, with the places where that could end. */
  const movesOf = (unit: Fighter) => {
    const stops = stopsBySide.get(unit.side) ?? stopsFor(battle, unit);
    stopsBySide.set(unit.side, stops);
    // Only those engaged with it bear on which moves it has.
    const own = placeOf(battle, unit)?.engagement;
    const mates = [...others.filter(({ engagement }) => engagement === own).map((other) => other.unit), unit];
    const turn = {
      unit: unit.id,
      extra: false,
      moving: null,
      move: false,
      minor: false,
      major: false,
      extraAttacks: 0,
    };
    const state = { ...FIRST_STATE, process: "main", turn } as const;
    const staged = { ...battle, state, units: Object.fromEntries(mates.map((each) => [each.id, each])) };
    return MOVE_FORMS.flatMap((form) => allowancesOf(staged, unit, form))
      .filter(({ refusal }) => !refusal)
      .map(({ query, spendsMinor }) => ({ spendsMinor, reach: board.reach({ ...query, stops }) }));
  };

  return byEnemy(battle.units, side, (unit) => {
    const attacks = isAble(unit) ? unit.abilities.filter((each) => isAttack(each) && isReady(unit, each)) : [];
    const moves = attacks.length ? movesOf(unit) : [];
    const volleys = attacks.flatMap((ability): Volley[] => {
      const { timing, area: kind, renegade } = ability;
      if (ability.range === "self" && kind === "single") return [];
      const before = moves.filter(
        ({ spendsMinor }) => AFTER_MOVE.includes(timing) && !(spendsMinor && timing === "minor"),
      );
      const from = [...new Set([unit.place ?? ""].concat(...before.map(({ reach }) => reach.places)))].filter((id) => {
        const place = board.place(id);
        return !!place && (id === unit.place || !formationRefusal(battle, unit, place));
      });
      const range = rangeQuery(ability, battle.rules, isFlying(unit));
      return [{ from, range, blast: kind === "single" ? null : { kind, renegade, passage: range.passage } }];
    });
    const places = board.exposedTo(volleys);
    return battle.layout.kind === "ranks" ? places.filter((id) => board.place(id)?.rank?.side === side) : places;
  });
}
