import { reversed, same, withValue, type Change } from "../../../engine/basics/change";
import type { Battle } from "../../../engine/core/battle";

/** A fight as a play last knew it. */
export interface Known {
  battle: Battle;
  /** The ids of the commands that have been carried out, the latest last. */
  commands: string[];
}

/** A name is left out, since a copy gets its letter some time after it is first seen. */
const editable = ({ layout, rules, units }: Battle) => [
  layout,
  rules,
  Object.values(units).map((unit) => ({ ...unit, name: "" })),
];

const changed = (battle: Battle, changes: Change[]): Battle =>
  changes.reduce((each, { path, after }) => withValue(each, path, after), battle);

const undone = (battle: Battle, changes: Change[]): Battle => changed(battle, changes.toReversed().map(reversed));

/**
 * Whether anything differs that the actions in between do not account for. An edit that came just ahead of an action
 * shows only in what that action found, so the two are compared from both ends.
 */
function wasEdited(before: Battle, now: Battle): boolean {
  const changesOf = (id: string) => before.log.find((action) => action.id === id)?.changes ?? [];
  // An answer runs its action again from the start.
  const run = now.log.filter(({ id, changes }) => !same(changes, changesOf(id)));
  const start = undone(
    before,
    run.flatMap(({ id }) => changesOf(id)),
  );
  const changes = run.flatMap((action) => action.changes);
  const agree = (a: Battle, b: Battle) => same(editable(a), editable(b));
  return !agree(changed(start, changes), now) || !agree(undone(now, changes), start);
}

/** Whether all that has happened is that the open action was answered, with whatever followed by itself. */
function wasAnswered(before: Battle, now: Battle): boolean {
  const open = before.log.at(-1);
  const index = now.log.findIndex(({ id }) => id === open?.id);
  const [answered, ...later] = index < 0 ? [] : now.log.slice(index);
  if (!open?.prompts.length || !answered || !same(open.adjustments, answered.adjustments)) return false;
  return !same(open.answers, answered.answers) && later.every(({ command }) => command.follows);
}

/** Whether someone has undone, ordered or edited anything, other than by answering a question. `own` are the play's commands. */
export function wasInterferedWith(before: Known, now: Known, own: ReadonlySet<string>): boolean {
  const fresh = now.commands.filter((id) => !before.commands.includes(id));
  if (wasEdited(before.battle, now.battle)) return true;
  if (fresh.every((id) => own.has(id))) return false;
  if (before.battle.log.at(-1)?.prompts.length) return !wasAnswered(before.battle, now.battle);
  // A quick answer can arrive before this page has seen its question.
  const ordered = now.battle.log.findLast(({ command }) => !command.follows);
  return !ordered || !fresh.includes(ordered.id) || !own.has(ordered.id) || !ordered.answers.length;
}
