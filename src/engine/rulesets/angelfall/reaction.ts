import type { Ability } from "../../battle/ability";
import type { Question } from "../../battle/act";
import type { Answer } from "../../battle/battle";
import { setStatus } from "../../battle/lingering";
import { barRefusal, statOf } from "../../battle/stats";
import { sumOf } from "../../battle/sum";
import type { UnitId } from "../../battle/unit";
import { text, who } from "../../text";
import { REACTIONS, traitsOf, type Character, type Reaction } from "./character";
import { checkTerms, rollCheck, show, tally, withstands, type Check, type Tally } from "./check";
import { ableRefusal } from "./phase";
import { notices, type Pause, type Use } from "./quick";
import type { AngelAct } from "./state";
import { ACTED, is, PINNED, unableRefusal } from "./states";

/** An ability on its way to its targets. */
export interface Attack extends Use {
  pause(pause: Pause): Answer[];
}

/** What one target was due. Its bearer is the target, or whoever covers them. */
export interface Blow {
  target: UnitId;
  bearer: UnitId;
  check?: Check;
  outcome?: "hit" | "defended" | "avoided";
}

function reactionsTo(ability: Ability): Reaction[] {
  const physical = ability.attack === "melee" || ability.attack === "shooting";
  const will = ability.attack === "special" || traitsOf(ability).resistible;
  return ability.allowsReaction
    ? [...(physical ? (["defend", "dodge"] as const) : []), ...(will ? (["will"] as const) : [])]
    : [];
}

/** 行動済み does not stop a reaction to an attack on oneself. */
const reactionRefusal = (act: AngelAct, unit: Character) =>
  unableRefusal(unit) ?? barRefusal(act.battle, unit, "reaction");

/** Friends do not resist what is not an attack. */
export const opposes = (act: AngelAct, { user, ability }: Attack, id: UnitId): boolean =>
  ability.attack !== "none" || (traitsOf(ability).resistible && act.unit(id).side !== act.unit(user).side);

export function reactionQuestion(act: AngelAct, attack: Attack, unit: Character, total: number): Question[] {
  const { rules } = act.battle;
  const allowed = reactionsTo(attack.ability);
  if (!allowed.length || !opposes(act, attack, unit.id) || reactionRefusal(act, unit)) return [];
  const armour = statOf(unit, "armour", rules).total;
  const choices = allowed.map((id) => {
    const value = sumOf(checkTerms(unit, { kind: id, skill: REACTIONS[id] }, rules)).total;
    return { id, label: text(`JINKEI.angelfall.choice.${id}`, { value, armour }) };
  });
  const habit = allowed.includes(unit.habit) ? unit.habit : "will";
  return [
    {
      id: `${attack.key}:react:${unit.id}`,
      deciders: [unit.id],
      question: text("JINKEI.angelfall.prompt.react", { total }),
      choices: [...choices, { id: "take", label: text("JINKEI.choice.take") }],
      standing: { ask: undefined, always: habit, never: "take" }[unit.standing.react ?? "ask"],
    },
  ];
}

/** かばう. Answers take effect in the order given, so nobody is still asked about an ally who has been covered. */
function coverQuestions(act: AngelAct, attack: Attack, blows: Blow[], when: "early" | "late"): Question[] {
  const { rules } = act.battle;
  const { attack: kind, allowsCover } = attack.ability;
  if (!allowsCover || (kind !== "melee" && kind !== "shooting")) return [];
  const question = (unit: Character): Question[] => {
    const barred = ableRefusal(act.battle, unit) ?? reactionRefusal(act, unit);
    const busy = blows.some(({ target, bearer }) => target !== bearer && [target, bearer].includes(unit.id));
    if (barred || busy || !unit.fights || unit.id === attack.user || is(unit, ACTED) || is(unit, PINNED)) return [];
    const allies = blows
      .filter(({ target, bearer, outcome }) => target === bearer && target !== unit.id && outcome !== "avoided")
      .map(({ target }) => act.unit(target))
      .filter((ally) => ally.side === unit.side && notices(unit, ally))
      .filter((ally) => !rules.coverSameArea || ally.place === unit.place);
    const standing = unit.standing.cover ?? "ask";
    if (!allies.length || (when === "early" && standing !== "ask")) return [];
    const choices = allies.map((ally) => ({
      id: ally.id,
      label: text("JINKEI.angelfall.choice.cover", { unit: who(ally) }),
    }));
    const asked = {
      id: `${attack.key}:${when}Cover:${unit.id}`,
      deciders: [unit.id],
      question: text(`JINKEI.angelfall.prompt.${when}Cover`),
    };
    if (when === "early") return [{ ...asked, choices, optional: true }];
    const pass = { id: "pass", label: text("JINKEI.angelfall.choice.noCover") };
    const given = { ask: undefined, always: allies[0]?.id, never: pass.id }[standing];
    return [{ ...asked, choices: [...choices, pass], standing: given }];
  };

  for (;;) {
    const questions = act.units.flatMap(question);
    const [first] = questions
      .flatMap((each) => {
        const answer = act.answerTo(each);
        const blow = blows.find(({ target }) => target === answer?.choice);
        return answer && blow ? { blow, unit: each.deciders[0] ?? "", at: act.answers.indexOf(answer) } : [];
      })
      .sort((a, b) => a.at - b.at);
    if (!first) return questions;
    const { blow, unit } = first;
    Object.assign(blow, { bearer: unit, check: undefined, outcome: undefined });
    act.note(unit, text("JINKEI.angelfall.line.covers", { unit: { unit }, ally: { unit: blow.target } }), "good");
    if (rules.coverSpendsPhase) setStatus(act, unit, ACTED, true);
  }
}

/** Lets quick actions change checks that have just been rolled. */
export function afterRolls(act: AngelAct, attack: Attack, key: string, checks: Check[]): void {
  const words = () => {
    // The card shows each change before the next quick action is chosen.
    const totals = checks.map((check) => show(act, check).total).join(" / ");
    return text("JINKEI.angelfall.moment.atRolled", { totals });
  };
  const subjects = Object.fromEntries(checks.map((check) => [check.unit, check]));
  const involves = () => Object.keys(subjects);
  if (checks.length) attack.pause({ key: `${attack.key}:${key}`, moment: "atRolled", words, involves, subjects });
  for (const check of checks) show(act, check);
}

function rollReaction(act: AngelAct, attack: Attack, blow: Blow, kind: Reaction): void {
  const key = `${attack.key}:${blow.bearer === blow.target ? "react" : "cover"}:${blow.bearer}`;
  blow.check = rollCheck(act, { key, unit: blow.bearer, kind, skill: REACTIONS[kind], extra: [] });
}

export function outcomeOf(hit: Tally, reaction?: { kind: Check["kind"]; tally: Tally }): NonNullable<Blow["outcome"]> {
  // A fumble misses even one who does not react.
  if (hit.luck < 0) return "avoided";
  if (!reaction || !withstands(reaction.tally, hit)) return "hit";
  return reaction.kind === "defend" ? "defended" : "avoided";
}

function judge(act: AngelAct, blow: Blow, hit: Tally): void {
  const { bearer, check } = blow;
  blow.outcome = outcomeOf(hit, check && { kind: check.kind, tally: tally(act, check) });
  const told = blow.outcome === "avoided" && check?.kind === "will" ? "resisted" : blow.outcome;
  const words = text(`JINKEI.angelfall.outcome.${told}`, { unit: { unit: bearer } });
  act.note(bearer, words, told === "hit" ? "bad" : "good");
}

/** Reactions and cover, against a check that has been rolled. Gives the blows that land. */
export function contest(act: AngelAct, attack: Attack, check: Check): Blow[] {
  const blows: Blow[] = attack.targets
    .filter((id) => opposes(act, attack, id))
    .map((id) => ({ target: id, bearer: id }));
  const own = () => blows.filter(({ target, bearer }) => target === bearer);
  const answers = attack.pause({
    key: `${attack.key}:react`,
    subjects: { [check.unit]: check },
    questions() {
      const { total, luck } = show(act, check);
      if (luck < 0) return [];
      const covers = coverQuestions(act, attack, blows, "early");
      return [...own().flatMap(({ target }) => reactionQuestion(act, attack, act.unit(target), total)), ...covers];
    },
  });
  for (const blow of own()) {
    const { target: id } = blow;
    const reason = reactionRefusal(act, act.unit(id));
    if (reason) act.note(id, text("JINKEI.angelfall.line.noReaction", { reason }));
    const choice = answers.find(({ prompt }) => prompt === `${attack.key}:react:${id}`)?.choice;
    const reaction = reactionsTo(attack.ability).find((each) => each === choice);
    if (reaction) rollReaction(act, attack, blow, reaction);
  }
  afterRolls(act, attack, "rolled", [check, ...own().flatMap((blow) => blow.check ?? [])]);
  const hit = tally(act, check);
  for (const blow of own()) judge(act, blow, hit);

  attack.pause({ key: `${attack.key}:cover`, questions: () => coverQuestions(act, attack, blows, "late") });
  const covered = blows.filter(({ outcome }) => !outcome);
  for (const blow of covered)
    if (!reactionRefusal(act, act.unit(blow.bearer))) rollReaction(act, attack, blow, "defend");
  afterRolls(
    act,
    attack,
    "covered",
    covered.flatMap((blow) => blow.check ?? []),
  );
  for (const blow of covered) judge(act, blow, hit);

  const willing = attack.targets.filter((id) => !blows.some(({ target }) => target === id));
  return [
    ...blows.filter(({ outcome }) => outcome !== "avoided"),
    ...willing.map((id) => ({ target: id, bearer: id })),
  ];
}
