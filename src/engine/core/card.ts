import { same } from "../basics/change";
import type { Term } from "../basics/sum";
import { text, unitsIn, withValues, type Text, type TextValue } from "../basics/text";
import { mayAnswer, type Action, type CardRow, type Prompt, type Viewer } from "./battle";
import { notices, observes } from "./redact";
import type { UnitId } from "./unit";

/** What a card shows, without what the action changed or how it was asked for. */
export type Card = Pick<
  Action,
  "id" | "title" | "img" | "unit" | "lines" | "prompts" | "overruled" | "amended" | "cast"
>;

export function cardOf({ id, title, img, unit, lines, prompts, overruled, amended, cast }: Card): Card {
  return { id, title, img, unit, lines, prompts, overruled, amended, cast };
}

export const needsCard = ({ lines, prompts, overruled }: Card): boolean =>
  lines.length + prompts.length + overruled.length > 0;

const UNSEEN = text("JINKEI.card.unseenAction");

const withSeenTargets = (line: CardRow, seen: (id: UnitId) => boolean): CardRow =>
  line.appliesTo ? { ...line, appliesTo: line.appliesTo.filter(seen) } : line;

/** An action as one user may know it. It has no lines if it concerned only the unseen, unless it was `rolledOpenly`. */
export function redactCard(card: Card, viewer: Viewer, rolledOpenly = false): Card {
  if (viewer.gm) return cardOf(card);
  const seen = (id: UnitId) => notices(viewer, id, card.cast[id] ?? { hidden: true });
  const actorSeen = card.unit === null || seen(card.unit);
  // An unseen attacker's rolls are told, since their target must answer them. Nobody else unseen is mentioned.
  const known = (id: UnitId) => id === card.unit || seen(id);
  const observed = (id: UnitId) => seen(id) && observes(viewer, id);
  const instead = (line: CardRow): CardRow[] => {
    const unit = line.unseen && unitsIn(line.unseen).every(seen) ? (unitsIn(line.unseen)[0] ?? null) : undefined;
    return line.unseen && unit !== undefined
      ? [{ text: line.unseen, unit, ...(line.tone && { tone: line.tone }) }]
      : [];
  };
  const isNameable = nameableIn(card, seen);
  const lines = card.lines.flatMap((line) => {
    const concerned = [line.unit ?? [], unitsIn(line.text)].flat();
    return concerned.every(line.unseen ? seen : known)
      ? redactRow(withoutUnseenSources(withSeenTargets(line, seen), isNameable), observed)
      : instead(line);
  });
  const touchesSeen = lines.some((line) => line.unit !== null && seen(line.unit));
  const isTold = (line: CardRow) => (touchesSeen || rolledOpenly) && (line.unit !== card.unit || line.sum);
  const redacted = {
    ...cardOf(card),
    lines: actorSeen ? lines : lines.filter(isTold),
    prompts: redactPrompts(card.prompts, viewer, seen),
    // A refusal can quote distances and the numbers of a sheet.
    overruled: card.overruled.length ? [text("JINKEI.card.aRule")] : [],
    cast: Object.fromEntries(Object.entries(card.cast).filter(([id]) => seen(id))),
  };
  return actorSeen ? redacted : untitled(redacted);
}

/** The title is the name of the weapon or ability, which a line or a question may repeat. */
function untitled(card: Card): Card {
  const { title } = card;
  // A title of our own words names an action, which its target can tell, unless it stands for a bare-handed attack.
  const isTitle = (value: TextValue, name: string) =>
    !!title && same(value, title) && (typeof title === "string" || name === "ability");
  const unnamed = (words: Text) => withValues(words, (value, name) => (isTitle(value, name) ? UNSEEN : value));
  const unnamedIn = ({ sum, ...line }: CardRow): CardRow => {
    const terms = sum?.terms.map((term) => {
      const { label } = term;
      return { ...term, label: typeof label === "object" ? unnamed(label) : isTitle(label, "") ? UNSEEN : label };
    });
    return { ...line, text: unnamed(line.text), ...(sum && terms && { sum: { ...sum, terms } }) };
  };
  return {
    ...card,
    title: UNSEEN,
    img: "",
    lines: card.lines.map(unnamedIn),
    prompts: card.prompts.map((prompt) => ({ ...prompt, question: unnamed(prompt.question) })),
  };
}

/** Whether a term comes from nobody unseen, as it may by an aura, or by an ability with which they broke in. */
function nameableIn({ title, lines }: Card, seen: (id: UnitId) => boolean): (term: Term) => boolean {
  const usedBy = (areSeen: boolean) =>
    lines.flatMap(({ unit, text }) => (unit !== null && seen(unit) === areSeen ? (text.values?.ability ?? []) : []));
  const open = new Set([title, ...usedBy(true)]);
  const secret = new Set(usedBy(false).filter((name) => !open.has(name)));
  return ({ label }) => unitsIn(label).every(seen) && !secret.has(label);
}

/** A term that comes from someone unseen keeps its number and loses its name. */
function withoutUnseenSources(line: CardRow, isNameable: (term: Term) => boolean): CardRow {
  if (!line.sum || line.sum.terms.every(isNameable)) return line;
  const label = text("JINKEI.conditions.unseenSource");
  const terms = line.sum.terms.map((term) => (isNameable(term) ? term : { ...term, label }));
  return { ...line, sum: { ...line.sum, terms } };
}

function redactRow(line: CardRow, observed: (id: UnitId) => boolean): CardRow[] {
  const totalOnly = { ...line, ...(line.sum && { sum: { total: line.sum.total, terms: [] } }) };
  if (line.unit === null || observed(line.unit)) {
    return [line.sum?.terms.some(({ readFrom }) => readFrom && !observed(readFrom)) ? totalOnly : line];
  }
  if (line.veiled === null) return [];
  if (line.veiled) return [{ text: line.veiled, unit: line.unit, ...(line.tone && { tone: line.tone }) }];
  return [totalOnly];
}

/** Others' prompts say only who is awaited, and the unseen are all one GM. */
function redactPrompts(prompts: Prompt[], viewer: Viewer, seen: (id: UnitId) => boolean): Prompt[] {
  const redacted = prompts.flatMap(({ unseen, ...prompt }): Prompt[] => {
    const deciders = prompt.deciders.filter(seen);
    const tellsMore = unseen && unitsIn(prompt.question).some((id) => !seen(id) && !unitsIn(unseen).includes(id));
    if (mayAnswer(viewer, prompt)) return [{ ...prompt, deciders, question: tellsMore ? unseen : prompt.question }];
    if (prompt.optional) return [];
    return [{ id: `awaited:${deciders.join()}`, deciders, question: text("JINKEI.prompt.awaited"), choices: [] }];
  });
  return [...new Map(redacted.map((prompt) => [prompt.id, prompt])).values()];
}
