import { text, unitsIn } from "../text";
import { mayAnswer, type Action, type Line, type Prompt, type Viewer } from "./battle";
import type { UnitId } from "./unit";
import { notices, observes } from "./veil";

/** What a card shows, without what the action changed or how it was asked for. */
export type Account = Pick<
  Action,
  "id" | "title" | "img" | "unit" | "lines" | "prompts" | "overruled" | "amended" | "cast"
>;

export function accountOf({ id, title, img, unit, lines, prompts, overruled, amended, cast }: Account): Account {
  return { id, title, img, unit, lines, prompts, overruled, amended, cast };
}

/** An action as one user may know it. It has no lines if it concerned only the unseen. */
export function veilAccount(account: Account, viewer: Viewer): Account {
  if (viewer.gm) return accountOf(account);
  const seen = (id: UnitId) => notices(viewer, id, account.cast[id] ?? { hidden: true });
  const actorSeen = account.unit === null || seen(account.unit);
  // An unseen attacker's rolls are told, since their target must answer them. Nobody else unseen is mentioned.
  const known = (id: UnitId) => id === account.unit || seen(id);
  const instead = (line: Line): Line[] => {
    const unit = line.unseen && unitsIn(line.unseen).every(seen) ? (unitsIn(line.unseen)[0] ?? null) : undefined;
    return line.unseen && unit !== undefined
      ? [{ text: line.unseen, unit, ...(line.tone && { tone: line.tone }) }]
      : [];
  };
  const lines = account.lines.flatMap((line) => {
    const concerned = [line.unit ?? [], unitsIn(line.text)].flat();
    return concerned.every(line.unseen ? seen : known) ? veilLine(line, viewer) : instead(line);
  });
  const touchesSeen = lines.some((line) => line.unit !== null && seen(line.unit));
  return {
    ...accountOf(account),
    ...(!actorSeen && { title: text("JINKEI.card.unseenAction"), img: "" }),
    lines: actorSeen ? lines : lines.filter((line) => touchesSeen && (line.unit !== account.unit || line.sum)),
    prompts: veilPrompts(account.prompts, viewer, seen),
    // A refusal can quote distances and the numbers of a sheet.
    overruled: account.overruled.length ? [text("JINKEI.card.aRule")] : [],
    cast: Object.fromEntries(Object.entries(account.cast).filter(([id]) => seen(id))),
  };
}

function veilLine(line: Line, viewer: Viewer): Line[] {
  if (line.unit === null || observes(viewer, line.unit)) return [line];
  if (line.veiled === null) return [];
  if (line.veiled) return [{ text: line.veiled, unit: line.unit, ...(line.tone && { tone: line.tone }) }];
  return [{ ...line, ...(line.sum && { sum: { total: line.sum.total, terms: [] } }) }];
}

/** Others' prompts say only who is awaited, and the unseen are all one GM. */
function veilPrompts(prompts: Prompt[], viewer: Viewer, seen: (id: UnitId) => boolean): Prompt[] {
  const veiled = prompts.flatMap((prompt): Prompt[] => {
    const deciders = prompt.deciders.filter(seen);
    if (mayAnswer(viewer, prompt)) return [{ ...prompt, deciders }];
    if (prompt.optional) return [];
    return [{ id: `awaited:${deciders.join()}`, deciders, question: text("JINKEI.prompt.awaited"), choices: [] }];
  });
  return [...new Map(veiled.map((prompt) => [prompt.id, prompt])).values()];
}
