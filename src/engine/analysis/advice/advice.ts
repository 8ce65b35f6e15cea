import { text, withValues, type Text, type TextValue } from "../../basics/text";
import { promptsOf, unitsOf, type Battle } from "../../core/battle";
import { refusalOf } from "../../core/run";
import { tokenOf, type Unit, type UnitId } from "../../core/unit";
import { ENDINGS } from "../../referee/pacing";
import { perform } from "../../rules/commands";
import { gameOf } from "../../rules/game";
import { outcome } from "../../rules/lifecycle";
import { sideView } from "../side-view";
import { answerTo } from "../tactician/answers";
import { hintsOf } from "../tactician/hints";
import type { Proposal } from "../tactician/proposal";
import { endingFor, proposalsFor, proposalsInTurn } from "../tactician/proposals";
import { styleOf } from "../tactician/style";

/** What the tactician would do next at a table, where it commands only some of the units. */
export interface Advice {
  /** An `ending` ends the turn of those whom it commands. A `phase` is everybody's, so only the GM may leave it. */
  kind: "plan" | "answer" | "ending" | "phase";
  /** The best first. There is at least one. */
  proposals: Proposal[];
}

const adviceOf = (kind: Advice["kind"], proposal: Proposal | null | undefined): Advice | null =>
  proposal ? { kind, proposals: [proposal] } : null;

const isEnding = ({ orders }: Proposal): boolean => orders.every(({ type }) => ENDINGS.includes(type));

/** The same words, naming nobody whom this unit's side cannot see. */
function asSeenBy(battle: Battle, unit: UnitId, words: Text): Text {
  const { units } = sideView(battle, battle.units[unit]?.side ?? "");
  const isUnseen = (value: TextValue) => typeof value === "object" && "unit" in value && !units[value.unit];
  return withValues(words, (value) => (isUnseen(value) ? text("JINKEI.unit.unseen") : value));
}

function answerFor(battle: Battle, commanded: UnitId[]): Proposal | null {
  // An optional question goes when the others have been answered.
  const prompts = promptsOf(battle).toSorted((a, b) => Number(!a.optional) - Number(!b.optional));
  for (const prompt of prompts) {
    const [unit] = prompt.deciders;
    if (unit === undefined || !prompt.deciders.every((id) => commanded.includes(id))) continue;
    const choice = answerTo(battle, prompt);
    if (choice === null) continue;
    const order = { type: "answer", action: battle.log.at(-1)?.id, prompt: prompt.id, choice };
    return { unit, orders: [order], moves: 0, reason: asSeenBy(battle, unit, prompt.question), score: 0 };
  }
  return null;
}

/** Those whom the tracker shows as up. */
function awaited(battle: Battle): UnitId[] {
  const { active, rows } = gameOf(battle).overview(battle);
  return active === null ? rows.filter(({ up }) => up).map(({ unit }) => unit) : [active];
}

function planAmong(battle: Battle, units: Unit[]): Advice | null {
  const others = unitsOf(battle).flatMap((unit) => (units.includes(unit) ? [] : unit.id));
  for (const side of new Set(units.map((unit) => unit.side))) {
    for (const { unit, proposal } of proposalsInTurn(battle, side, styleOf, others)) {
      if (!proposal) continue;
      const all = proposalsFor(battle, unit).filter((each) => !isEnding(each));
      return { kind: "plan", proposals: all.length ? all : [proposal] };
    }
  }
  return null;
}

function ownEnding(battle: Battle, units: Unit[]): Advice | null {
  const up = awaited(battle);
  const unit = units.find(({ id }) => up.includes(id));
  return adviceOf("ending", unit && proposalsFor(battle, unit.id).find(isEnding));
}

/** Moving the fight on, unless someone else is still up. */
function sharedEnding(battle: Battle, units: Unit[]): Advice | null {
  const [first] = units;
  if (!first || awaited(battle).some((id) => !units.some((unit) => unit.id === id))) return null;
  const [ending, ...others] = gameOf(battle).sides.flatMap((side) => endingFor(battle, side) ?? []);
  const side = battle.units[ending?.unit ?? ""]?.side;
  const own = units.find((unit) => unit.side === side);
  if (ending && own && !others.length) {
    const isAllOurs = hintsOf(battle)
      .upNow(battle, side ?? "")
      .every((unit) => units.includes(unit));
    return isAllOurs ? adviceOf("ending", { ...ending, unit: own.id }) : null;
  }
  const order = { type: "next" };
  if (refusalOf(perform, battle, order)) return null;
  const reason = text("JINKEI.tactician.reason.done");
  return adviceOf("phase", { unit: first.id, orders: [order], moves: 0, reason, score: 0 });
}

/**
 * Null when the fight waits for somebody else, or is decided. In a free order, the token of `first` goes before the rest.
 */
export function adviceFor(battle: Battle, commanded: UnitId[], first: UnitId | null = null): Advice | null {
  if (gameOf(battle).lifecycle.stage(battle) !== "running") return null;
  if (promptsOf(battle).length) return adviceOf("answer", answerFor(battle, commanded));
  if (outcome(battle)) return null;
  const units = unitsOf(battle).filter(({ id }) => commanded.includes(id));
  const chosen = units.filter(({ id }) => first !== null && tokenOf(id) === tokenOf(first));
  const rest = units.filter((unit) => !chosen.includes(unit));
  return (
    planAmong(battle, chosen) ??
    ownEnding(battle, chosen) ??
    planAmong(battle, rest) ??
    sharedEnding(battle, units) ??
    ownEnding(battle, rest)
  );
}
