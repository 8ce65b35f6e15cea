import { parseFormula } from "../dice/formula";
import { text } from "../text";
import { Refused, type Attempt } from "./act";
import { apply } from "./apply";
import { mayAnswer, promptsOf } from "./battle";
import type { Action, Answer, Battle, BattleEvent, Dice, Prompt, Viewer } from "./battle";
import { merged, reversed, withValue } from "./change";
import type { CommonOrder } from "./orders";
import type { Ruleset } from "./ruleset";
import { run } from "./run";
import { agreedLater, takeBack, unlessEdited } from "./undo";

export function answer(ruleset: Ruleset, battle: Battle, order: CommonOrder<"answer">, by: Viewer, dice: Dice) {
  const prompt = promptsOn(battle, order.action).find((each) => each.id === order.prompt);
  if (!prompt) throw new Refused(text("JINKEI.refusal.noPrompt"), false);
  if (!mayAnswer(by, prompt)) throw new Refused(text("JINKEI.refusal.notYourPrompt"), false);
  if (!prompt.choices.some((each) => each.id === order.choice))
    throw new Refused(text("JINKEI.refusal.noChoice"), false);
  const formula = order.formula ?? "";
  const parts = parseFormula(formula);
  if (!parts.ok) throw new Refused(parts.reason, false);
  return goOn(ruleset, battle, [{ prompt: prompt.id, choice: order.choice, ...(formula && { formula }) }], by, dice);
}

/** Passes on these prompts, or for the GM on all that are awaited now. Questions that this opens are left open. */
export function passAll(ruleset: Ruleset, battle: Battle, order: CommonOrder<"passAll">, by: Viewer, dice: Dice) {
  if (!by.gm && !order.prompts) throw new Refused(text("JINKEI.refusal.gmOnly"), false);
  const isMeant = ({ id, optional }: Prompt) => !optional && (order.prompts?.includes(id) ?? true);
  const awaited = promptsOn(battle, order.action).filter(isMeant);
  if (!awaited.length) throw new Refused(text("JINKEI.refusal.noPrompt"), false);
  if (!awaited.every((each) => mayAnswer(by, each))) throw new Refused(text("JINKEI.refusal.notYourPrompt"), false);
  const passes = awaited.map(({ id, choices }) => ({ prompt: id, choice: choices.at(-1)?.id ?? "" }));
  return goOn(ruleset, battle, passes, by, dice);
}

/** Ends the open action: everyone passes on what they are asked, and on whatever follows. */
export const passToTheEnd = (ruleset: Ruleset, battle: Battle, by: Viewer, dice: Dice): BattleEvent[] =>
  goOn(ruleset, battle, [], by, dice, "passing");

const promptsOn = (battle: Battle, action: string) => (battle.log.at(-1)?.id === action ? promptsOf(battle) : []);

function goOn(ruleset: Ruleset, battle: Battle, given: Answer[], by: Viewer, dice: Dice, attempt?: Attempt) {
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
function isLost(ruleset: Ruleset, battle: Battle, unanswered: Action, { reason }: Refused): boolean {
  if (reason.key === "JINKEI.refusal.noUnit") return true;
  try {
    resolveAgain(ruleset.perform, battle, unanswered, () => 1);
    return false;
  } catch (error) {
    return error instanceof Refused;
  }
}

function callOff({ unit }: Action): Ruleset["perform"] {
  return (act) => {
    // Players are shown nothing of an action whose unit they cannot see, and they cannot see a deleted one.
    if (unit !== null && !Object.hasOwn(act.battle.units, unit)) act.name(text("JINKEI.relay.calledOffTitle"));
    act.note(null, text("JINKEI.relay.calledOff"));
  };
}

export function amend(ruleset: Ruleset, battle: Battle, order: CommonOrder<"amend">, by: Viewer, dice: Dice) {
  if (!by.gm) throw new Refused(text("JINKEI.refusal.gmOnly"), false);
  const action = battle.log.find((each) => each.id === order.action);
  if (!action) throw new Refused(text("JINKEI.undo.tooOld"), false);
  for (const [key, faces] of Object.entries(order.dice)) {
    const thrown = action.dice.find((each) => each.key === key);
    if (!thrown) throw new Refused(text("JINKEI.amend.unknown", { key }), false);
    if (faces.length !== thrown.faces.length || faces.some((face) => face < 1 || face > thrown.sides)) {
      throw new Refused(text("JINKEI.amend.badFaces", { count: thrown.faces.length, sides: thrown.sides }), false);
    }
  }
  const stray = Object.keys(order.adjustments).find((key) => !action.lines.some((line) => line.key === key));
  if (stray !== undefined) throw new Refused(text("JINKEI.amend.unknown", { key: stray }), false);
  const undone = takeBack(battle, agreedLater(battle, action.id, order.later));
  const amended: Action = {
    ...action,
    amended: true,
    dice: action.dice.map((thrown) => ({ ...thrown, faces: order.dice[thrown.key] ?? thrown.faces })),
    adjustments: { ...action.adjustments, ...order.adjustments },
  };
  return [...undone, ...resolveAgain(ruleset.perform, apply(battle, undone), amended, dice)];
}

/** Runs the latest action again from where it began, and gives only what differs from its last run. */
function resolveAgain(
  perform: Ruleset["perform"],
  battle: Battle,
  action: Action,
  dice: Dice,
  attempt: Attempt = "again",
): BattleEvent[] {
  const back = action.changes.map(reversed);
  const start = back.reduce((each, change) => withValue(each, change.path, change.after), battle);
  const next = run(perform, { ...start, log: battle.log.slice(0, -1) }, action, dice, attempt);
  return [...unlessEdited(battle, merged([...back, ...next.changes])), { type: "recorded", action: next }];
}
