import { merged, same, valueAt } from "../basics/change";
import { text } from "../basics/text";
import type { Dice } from "../dice/cup";
import { parseFormula } from "../dice/formula";
import { Refused, type Attempt } from "./act";
import {
  mayAnswer,
  promptsOf,
  type Action,
  type Answer,
  type Battle,
  type BattleEvent,
  type Prompt,
  type Viewer,
} from "./battle";
import type { CommonOrder } from "./orders";
import { differences, runAgain } from "./rerun";
import type { Perform, Performer } from "./run";

export function answer(ruleset: Performer, battle: Battle, order: CommonOrder<"answer">, by: Viewer, dice: Dice) {
  const prompt = promptsOn(battle, order.action).find((each) => each.id === order.prompt);
  if (!prompt) return press(ruleset, battle, order, by, dice);
  if (!mayAnswer(by, prompt)) throw new Refused(text("JINKEI.refusal.notYourPrompt"), false);
  if (!prompt.choices.some((each) => each.id === order.choice))
    throw new Refused(text("JINKEI.refusal.noChoice"), false);
  const formula = order.formula ?? "";
  const parts = parseFormula(formula);
  if (!parts.ok) throw new Refused(parts.reason, false);
  return goOn(ruleset, battle, [{ prompt: prompt.id, choice: order.choice, ...(formula && { formula }) }], by, dice);
}

/** The latest action runs again with the ability used at its moment, and keeps its dice and answers. */
function press(ruleset: Performer, battle: Battle, order: CommonOrder<"answer">, by: Viewer, dice: Dice) {
  const action = battle.log.at(-1);
  const moment = action?.pressable?.find(({ id, ability }) => id === order.prompt && ability === order.choice);
  if (!moment || action?.id !== order.action) throw new Refused(text("JINKEI.refusal.noPrompt"), false);
  if (!by.gm && !by.owns.includes(moment.unit)) throw new Refused(text("JINKEI.refusal.notYourPrompt"), false);
  const moved = Object.entries(action.places ?? {}).some(([id, place]) => {
    const own = action.changes.find(({ path }) => same(path, ["units", id, "place"]));
    return battle.units[id]?.place !== (own ? own.after : place);
  });
  if (moved) throw new Refused(text("JINKEI.triggers.refusal.moved"), false);
  if (!runsAgain(ruleset, battle, action)) throw new Refused(text("JINKEI.triggers.refusal.edited"), false);
  const revealed = action.revealed || by.user !== action.command.by.user;
  const answers = [...action.answers, { prompt: moment.id, choice: moment.ability }];
  return resolveAgain(ruleset.perform, battle, { ...action, revealed, answers }, dice);
}

/** Passes on these prompts, or for the GM on all that are awaited now. Questions that this opens are left open. */
export function passAll(ruleset: Performer, battle: Battle, order: CommonOrder<"passAll">, by: Viewer, dice: Dice) {
  if (!by.gm && !order.prompts) throw new Refused(text("JINKEI.refusal.gmOnly"), false);
  const isMeant = ({ id, optional }: Prompt) => !optional && (order.prompts?.includes(id) ?? true);
  const awaited = promptsOn(battle, order.action).filter(isMeant);
  if (!awaited.length) throw new Refused(text("JINKEI.refusal.noPrompt"), false);
  if (!awaited.every((each) => mayAnswer(by, each))) throw new Refused(text("JINKEI.refusal.notYourPrompt"), false);
  const passes = awaited.map(({ id, choices }) => ({ prompt: id, choice: choices.at(-1)?.id ?? "" }));
  return goOn(ruleset, battle, passes, by, dice);
}

/** Ends the open action: everyone passes on what they are asked, and on whatever follows. */
export const passToTheEnd = (ruleset: Performer, battle: Battle, by: Viewer, dice: Dice): BattleEvent[] =>
  goOn(ruleset, battle, [], by, dice, "passing");

const promptsOn = (battle: Battle, action: string) => (battle.log.at(-1)?.id === action ? promptsOf(battle) : []);

function goOn(ruleset: Performer, battle: Battle, given: Answer[], by: Viewer, dice: Dice, attempt?: Attempt) {
  const action = battle.log.at(-1);
  if (!action) return [];
  // An answer is its giver's decision, which the sender of the action may not take back.
  const revealed = action.revealed || by.user !== action.command.by.user;
  const answered = { ...action, revealed, answers: [...action.answers, ...given] };
  try {
    return resolveAgain(ruleset.perform, battle, answered, dice, attempt);
  } catch (error) {
    if (!(error instanceof Refused) || !isLost(ruleset, battle, action, error)) throw error;
    return resolveAgain(callOff(action), battle, answered, dice);
  }
}

/** Whether the fault lies in something deleted or edited since, so that no other answer would do any better. */
function isLost(ruleset: Performer, battle: Battle, unanswered: Action, { reason }: Refused): boolean {
  return reason.key === "JINKEI.refusal.noUnit" || !runsAgain(ruleset, battle, unanswered);
}

function runsAgain(ruleset: Performer, battle: Battle, action: Action): boolean {
  try {
    runAgain(ruleset.perform, battle, action, () => 1);
    return true;
  } catch (error) {
    return !(error instanceof Refused);
  }
}

function callOff({ unit }: Action): Perform {
  return (act) => {
    // Players are shown nothing of an action whose unit they cannot see, and they cannot see a deleted one.
    if (unit !== null && !Object.hasOwn(act.battle.units, unit)) act.name(text("JINKEI.relay.calledOffTitle"));
    act.note(null, text("JINKEI.relay.calledOff"));
  };
}

/** If the rest of the action needs a value that was edited by hand under its prompt, it goes on from the edit. */
function resolveAgain(perform: Perform, battle: Battle, action: Action, dice: Dice, attempt?: Attempt): BattleEvent[] {
  const next = runAgain(perform, battle, action, dice, attempt);
  const events = differences(battle, action, next);
  const prompt = action.prompts[0]?.id ?? "";
  const edits = action.changes
    .map(({ path, after }) => ({ prompt, change: { path, before: after, after: valueAt(battle, path) } }))
    .filter(({ change }) => change.after !== undefined && !same(change.before, change.after));
  if (!edits.length || !events.some(({ type }) => type === "skipped")) return events;

  const edited = { ...action, dice: next.dice, edits: [...(action.edits ?? []), ...edits] };
  const last = runAgain(perform, battle, edited, dice, attempt);
  const taken = edits.filter((edit) => last.edits?.includes(edit)).map(({ change }) => change);
  return differences(battle, { ...action, changes: merged([...action.changes, ...taken]) }, last);
}
