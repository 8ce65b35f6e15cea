import { text, who, type Text } from "../../basics/text";
import type { Point } from "../../boards/common/board";
import type { PlaceId } from "../../boards/common/layout";
import type { FacingPlace } from "../../boards/facing/board";
import { offBoardNotice } from "../../core/sides";
import type { UnitId } from "../../core/unit";
import type { TurnOptions } from "../../rules/game";
import type { Overlay } from "../../rules/overlays";
import type { Options, Overview, TrackerRow } from "../../rules/plans";
import { damageResult, verdictResult, type RowResults } from "../../rules/row-results";
import { statIn } from "../../rules/read-stat";
import { found } from "../../rules/validate";
import { MOVE, useRefusals } from "./abilities";
import { actionName, hasOpeningShot, isActive, pointsText } from "./actions";
import { bandBetween, bandText, boardIn, isAbstract, squaresByArc, squaresIn, squaresNear } from "./board";
import { reachOf } from "./routes";
import { stackLabels } from "./special/stack";
import { apart, ARC_BONUS, arcOf, stepped, turned, type Arc } from "./squares";
import { holderOf, mustYetHide, mustYetMove, postureOf, type MechaBattle } from "./state";
import { lifecycle, strayRefusals } from "./turn";
import { FACINGS, isAble, isWrecked, type Machine } from "./unit";

export function overview(battle: MechaBattle): Overview {
  const { stage, round, active, order, stack } = battle.state;
  const ordered = order.flatMap(({ units }) => units).flatMap((id) => battle.units[id] ?? []);
  const units = [...new Set([...ordered, ...Object.values(battle.units)])];
  // The top of the stack is listed first, as it resolves first.
  const items = stack.map((declared, index) => stackLabels(battle, declared, index)).reverse();
  return {
    stage: lifecycle.stage(battle),
    round,
    phases: stage === "opening" ? [{ label: text("JINKEI.mecha.phase.opening"), current: true }] : [],
    active: battle.units[active ?? ""] ? active : null,
    rows: units.map((unit) => rowOf(battle, unit)),
    next: text(stage === "opening" ? "JINKEI.mecha.button.engage" : "JINKEI.button.endTurn"),
    notices: stage === "over" ? [] : noticesOf(battle),
    panels: items.length ? [{ title: text("JINKEI.mecha.stack.title"), items }] : [],
  };
}

/** What anyone who sees the machine can tell. */
function marksOf(battle: MechaBattle, unit: Machine): Text[] {
  if (isWrecked(unit)) return [text("JINKEI.mecha.mark.wrecked")];
  const { evasion, locked, shielded } = postureOf(battle, unit.id);
  const holder = holderOf(battle, unit.id);
  return found([
    !unit.piloted && text("JINKEI.mecha.mark.noPilot"),
    evasion > 0 && text("JINKEI.mecha.mark.evasion", { evasion }),
    locked && text("JINKEI.mecha.action.lock"),
    shielded && text("JINKEI.mecha.mark.shield"),
    !!holder && text("JINKEI.mecha.mark.held", { unit: { unit: holder } }),
  ]);
}

function rowOf(battle: MechaBattle, unit: Machine): TrackerRow {
  const { stage, acted, order, leaders } = battle.state;
  const slot = order.find(({ units }) => units.includes(unit.id));
  const own = isActive(battle, unit);
  const { points, movement } = postureOf(battle, unit.id);
  const secrets = found([
    text("JINKEI.mecha.mark.left", { points, movement }),
    leaders.includes(unit.id) && text("JINKEI.mecha.mark.leader"),
    !!slot?.team && !leaders.includes(unit.id) && text("JINKEI.mecha.mark.commanded"),
    unit.quiet && text("JINKEI.mecha.mark.quiet"),
    own && mustYetMove(battle, unit) && text("JINKEI.mecha.mark.mustMove"),
    own && mustYetHide(battle, unit) && text("JINKEI.mecha.mark.mustHide"),
  ]);
  return {
    unit: unit.id,
    ...(slot && { rank: slot.grade, readers: slot.readers }),
    done: acted.includes(unit.id),
    able: isAble(unit),
    marks: marksOf(battle, unit),
    secrets: stage === "running" && isAble(unit) ? secrets : [],
    up: hasOpeningShot(battle, unit),
  };
}

function noticesOf(battle: MechaBattle): Text[] {
  const units = Object.values(battle.units);
  return [
    ...units.filter(({ place }) => place === null).map(offBoardNotice),
    ...units.filter(({ piloted }) => !piloted).map((unit) => text("JINKEI.mecha.refusal.noPilot", { unit: who(unit) })),
    ...(battle.state.stage === "unstarted" ? strayRefusals(battle) : []),
  ];
}

/** "Points 2/3" and "Movement 4/4" */
function budgetOf(battle: MechaBattle, unit: Machine): Options["budget"] {
  const { points, movement } = postureOf(battle, unit.id);
  const full = (stat: string) => statIn({ battle }, unit, stat).total;
  return [
    {
      label: text("JINKEI.mecha.mark.points", { left: points, full: full("actions") }),
      left: points > 0,
      slot: "main",
    },
    {
      label: text("JINKEI.mecha.mark.movement", { left: movement, full: full("movement") }),
      left: movement > 0,
      slot: "move",
    },
  ];
}

export function turnOptions(battle: MechaBattle, unit: Machine): TurnOptions {
  const own = isActive(battle, unit);
  const refusal = useRefusals(battle, unit, MOVE)[0] ?? null;
  return {
    active: own || hasOpeningShot(battle, unit),
    // The overlay of moves never asks, and the full movement depends on every unit's auras.
    get budget() {
      return battle.state.stage === "running" ? budgetOf(battle, unit) : [];
    },
    abilityCost: battle.state.stage === "opening" ? undefined : pointsText(1),
    forms: [],
    moves: own
      ? [{ kind: "move", label: actionName("move"), places: reachOf(battle, unit), refusal, tone: "info" }]
      : [],
  };
}

/** An arc begins at its machine, so no label need be further off than this. */
const LABELS_WITHIN = 8;

/** The text's diagram, about one machine. Each arc is named near the machine, or as near as the board's edge allows. */
export function arcOverlays(battle: MechaBattle, target: Machine, arcs: Arc[] = ["front", "side", "rear"]): Overlay[] {
  const board = squaresIn(battle);
  const centre = board?.place(target.place);
  if (!board || !centre) return [];
  const { facing } = target;
  const within = squaresByArc(board, centre, facing);
  const near: Record<Arc, FacingPlace[]> = { front: [], side: [], rear: [] };
  for (const square of squaresNear(board, centre, LABELS_WITHIN)) {
    if (apart(centre, square) <= LABELS_WITHIN) near[arcOf(centre, facing, square)].push(square);
  }
  const beside = (way: number) => stepped(stepped(centre, facing, -1), turned(facing, 1), 2 * way);
  const spots = {
    front: [stepped(centre, facing, 1)],
    side: [beside(-1), beside(1)],
    rear: [stepped(centre, facing, -2)],
  };
  const tones = { front: "info", side: "warn", rear: "good" } as const;
  return arcs.flatMap((arc): Overlay[] => {
    const places = near[arc];
    const tone = tones[arc];
    const words = text("JINKEI.mecha.aim.label", { arc: text(`JINKEI.mecha.arc.${arc}`), bonus: ARC_BONUS[arc] });
    const nearest = (spot: Point) => places.reduce((a, b) => (apart(b, spot) < apart(a, spot) ? b : a));
    const named = new Set(places.length ? spots[arc].map(nearest) : []);
    return [
      { type: "fill", places: within[arc], tone },
      ...[...named].map(({ id }): Overlay => ({ type: "label", at: { place: id }, words, tone })),
    ];
  });
}

export function overlays(battle: MechaBattle): Overlay[] {
  const { clouds, grapples, stack } = battle.state;
  const facing = isAbstract(battle) ? [] : Object.values(battle.units).filter((unit) => !isWrecked(unit));
  return [
    ...clouds.flatMap(({ places }): Overlay[] => {
      const at = { place: places[Math.floor(places.length / 2)] ?? "" };
      return [
        { type: "zone", places, tone: "shade" },
        { type: "label", at, words: text("JINKEI.mecha.term.smoke"), tone: "shade" },
      ];
    }),
    ...facing.map(({ id, facing: way }): Overlay => ({ type: "facing", unit: id, degrees: 90 * FACINGS.indexOf(way) })),
    ...grapples
      .filter(({ held }) => held in battle.units)
      .map(({ held }): Overlay => ({ type: "ring", unit: held, tone: "warn", dashed: true })),
    // While a window is open, an arrow shows each thing that waits on the stack.
    ...stack.flatMap(({ kind, unit, targets, atMissile, to }): Overlay[] => {
      const tone = kind === "cover" || atMissile ? "good" : to ? "info" : "bad";
      const ends = to ? [{ place: to }] : targets.map((id) => ({ unit: id }));
      return ends.map((end) => ({
        type: "line",
        through: [{ unit }, end],
        tone,
        dashed: atMissile,
        arrow: !atMissile,
      }));
    }),
  ];
}

/** In the abstract rule, each row says which ranges reach it. */
export function selectionOverlay(battle: MechaBattle, _unit: UnitId, from: PlaceId): Overlay[] {
  return (isAbstract(battle) ? boardIn(battle).places : []).map(({ id: place }) => {
    const words = text("JINKEI.mecha.sheet.rangeSummary", { range: bandText(bandBetween(battle, from, place)) });
    return { type: "label", at: { place }, words, tone: "info" };
  });
}

/** Pointing at an enemy shows its weak arcs, for planning a way round it. */
export function hoverOverlay(battle: MechaBattle, id: UnitId, at: PlaceId): Overlay[] {
  const side = battle.units[id]?.side;
  const enemy = Object.values(battle.units).find((unit) => unit.place === at && unit.side !== side && !isWrecked(unit));
  return enemy ? arcOverlays(battle, enemy, ["side", "rear"]) : [];
}

const shield = verdictResult(text("JINKEI.results.shield"));

export const rowResults: RowResults = {
  "JINKEI.mecha.line.damage": damageResult,
  "JINKEI.mecha.line.shield": shield,
  "JINKEI.mecha.line.blocked": shield,
  "JINKEI.mecha.line.shotDown": verdictResult(text("JINKEI.results.shotDown")),
};
