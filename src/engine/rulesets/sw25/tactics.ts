import { text } from "../../basics/text";
import type { PlaceId } from "../../boards/common/layout";
import { CoverMap } from "../../boards/hex/cover-map";
import { hexesIn } from "../../boards/hex/figures";
import { distance } from "../../boards/hex/hex";
import type { Ability } from "../../core/ability";
import { unitsOf } from "../../core/battle";
import { tokenOf } from "../../core/unit";
import { barRefusal, statOf } from "../../rules/stats";
import { ONCE, type Approach, type TacticHints } from "../../rules/tactics";
import { isGuard, isThrust, rangeOf, traitsOf } from "./abilities";
import { movesOf } from "./movement";
import { companyOf, companyTurns, hexesUnder, othersThan } from "./special/company";
import { freeSteps } from "./special/crowding";
import { boardIn } from "./special/hexes";
import { isPreparation } from "./special/preparation";
import { canSee, eyeOf } from "./special/sight";
import { chargeRefusal } from "./special/thrust";
import { MOVE_KINDS, type MoveKind, type SwBattle } from "./state";
import { targetRefusal } from "./targeting";
import { isLonger, longestMoveFor, mainRefusal, turnOf } from "./turn";
import { ableUnits, isAble, type Fighter } from "./unit";

/** 全力移動 takes 4 off evasion. */
const FULL_MOVE_OPENING = 0.8;

function approaches(battle: SwBattle, unit: Fighter, resumes: boolean): Approach[] {
  if (battle.state.preparing) return [];
  if (!resumes && companyTurns(battle, unit).some(({ moved, main }) => moved || main)) return [];
  // A side's turn cannot end while two of it share a hex.
  const taken = new Set(othersThan(battle, unit).map(({ place }) => place));
  const isLarge = companyOf(battle, unit).some(({ place }) => place !== unit.place);
  const isFree = (to: PlaceId) =>
    isLarge ? hexesUnder(battle, unit, to).every((hex) => !taken.has(hex?.id ?? "")) : !taken.has(to);
  const upTo = (longest: MoveKind): Approach[] =>
    movesOf(battle, unit, longest)
      .filter(({ refusal }) => !refusal)
      .map(({ kind, places }) => ({
        kind,
        places: places.filter(isFree),
        opening: kind === "full" ? FULL_MOVE_OPENING : 0,
      }));
  const near = upTo("normal");
  if (!near.some(({ kind }) => kind === "normal")) return upTo("full");
  // It has most of the places, and no attack can follow it, so they are found only when they are asked for.
  const full = {
    kind: "full",
    opening: FULL_MOVE_OPENING,
    get places() {
      return upTo("full").find(({ kind }) => kind === "full")?.places ?? [];
    },
  };
  return [...near, full];
}

function isReady(battle: SwBattle, unit: Fighter, ability: Ability, approach: Approach | null): boolean {
  if (battle.state.preparing) return isPreparation(battle, ability);
  const kind = MOVE_KINDS.find((each) => each === approach?.kind) ?? turnOf(battle, tokenOf(unit.id)).kind;
  if (isLonger(kind, longestMoveFor(unit, ability))) return false;
  // A step out of hindrance is the only one of its round.
  if (approach && traitsOf(ability).shape === "charge" && chargeRefusal(battle, unit)) return false;
  if (ability.timing === "main") return kind !== "full" && !mainRefusal(battle, unit, ability);
  return ability.timing === "minor" && !barRefusal(battle, unit, "minor");
}

export const tactics: Partial<TacticHints<SwBattle>> = {
  upNow(battle, side) {
    if (!battle.state.preparing && battle.state.side !== side) return [];
    const isDone = (unit: Fighter) => turnOf(battle, tokenOf(unit.id)).done;
    return unitsOf(battle).filter((unit) => unit.side === side && isAble(battle, unit) && !isDone(unit));
  },
  isYetToAct: (battle, { id, side }) =>
    side === battle.state.side ? !turnOf(battle, id).main : side !== battle.state.first,
  approaches,
  ready: (battle, unit, ability, approach) => (isReady(battle, unit, ability, approach) ? ONCE : null),
  edge(battle, unit, ability) {
    const board = boardIn(battle);
    const range = rangeOf(ability);
    // Anyone who stands next to a charger hinders it.
    const foes = traitsOf(ability).shape === "charge" ? ableUnits(battle).filter(({ side }) => side !== unit.side) : [];
    const hindered = new Set(foes.flatMap(({ place }) => board.neighbours(place ?? "")));
    return (from, target) => {
      const start = board.place(from);
      const end = board.place(target.place);
      const away = start && end ? distance(start.hex, end.hex) : Infinity;
      if (!end || away > range || hindered.has(from) || targetRefusal(battle, unit, ability, target)) return null;
      return away > 1 && !canSee(eyeOf(battle, unit, from), end.id) ? null : 0;
    };
  },
  isMain: ({ timing }) => timing === "main",
  stride: ({ rules }, unit) => hexesIn(statOf(unit, "movement", rules).total),
  range: (_battle, ability) => rangeOf(ability),
  radius: (_battle, ability) =>
    traitsOf(ability).shape === "burst" && !isThrust(ability) ? hexesIn(traitsOf(ability).radius) : null,
  hasLine(battle, from, to) {
    const board = boardIn(battle);
    const [start, end] = [board.place(from), board.place(to)];
    return !!start && !!end && !CoverMap.on(board, []).hides(start.hex, end.hex);
  },
  manoeuvres(battle, unit, { turnOf: powerOf }) {
    const isCrowded = unitsOf(battle).some(
      (each) => each.place === unit.place && tokenOf(each.id) !== tokenOf(unit.id),
    );
    const [aside] = isCrowded ? freeSteps(battle, unit) : [];
    if (aside) {
      const order = { type: "move", unit: unit.id, to: aside };
      return [{ order, gain: powerOf(unit), reason: text("JINKEI.tactician.reason.makeRoom") }];
    }
    const guard = unit.abilities.find(isGuard);
    const { main, declared } = turnOf(battle, unit.id);
    if (!guard || !main || declared) return [];
    const hpOf = ({ pools }: Fighter) => pools[0]?.value ?? 0;
    const beside = boardIn(battle).neighbours(unit.place ?? "");
    return unitsOf(battle)
      .filter((each) => each.side === unit.side && beside.includes(each.place ?? "") && isAble(battle, each))
      .filter((ward) => 2 * hpOf(ward) < hpOf(unit))
      .map((ward) => ({
        order: { type: "use", unit: unit.id, ability: guard.id, target: ward.id },
        gain: powerOf(ward) / 4,
        reason: text("JINKEI.tactician.reason.guard", { unit: { unit: ward.id } }),
      }));
  },
};
