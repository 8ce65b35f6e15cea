import type { Question } from "../../battle/act";
import { sumOf } from "../../battle/sum";
import type { UnitId } from "../../battle/unit";
import { text, type Text } from "../../text";
import { coverPlan, offersTo, type Offer } from "./breaks";
import type { Chain, Entry } from "./chain";
import { hitTerms } from "./hit";
import { isSeenBy, type Machine } from "./machine";
import { postureOf, setPosture, spend } from "./state";
import { unconceal } from "./stealth";
import { deedText, told } from "./telling";

interface Call {
  unit: UnitId;
  offers: Offer[];
  question: Question;
}

function labelOf(chain: Chain, entry: Entry): Text {
  const { battle } = chain.act;
  const deed = deedText(battle, chain.declared(entry));
  const [shot] = entry.shots;
  if (!shot?.weapon) return text("JINKEI.mecha.prompt.cover", { deed, cost: coverPlan(chain, entry).cost });
  const { total } = sumOf(hitTerms(battle, chain.sighting(shot, shot.weapon)));
  return text("JINKEI.mecha.prompt.shot", { deed, target: total });
}

/** Whether a machine's standing answer lets this place on the stack interrupt its player. */
function heeds({ act }: Chain, unit: Machine, entry: Entry): boolean {
  if (unit.quiet || unit.policy === "never") return false;
  if (unit.policy !== "attacked") return unit.policy === "ask" || entry.unit !== unit.id;
  return entry.shots.some((shot) => !shot.atMissile && act.unit(shot.target).side === unit.side);
}

/** `passed` is how high the stack stood when the machine last passed. It is asked again only for something new. */
function callOn(chain: Chain, unit: Machine, passed: number): Call[] {
  const { act, stack } = chain;
  const offers = offersTo(chain, unit);
  const news = offers.filter(({ answers }) => answers >= passed).map(({ answers }) => answers);
  const latest = stack.findLastIndex((entry, index) => news.includes(index) && heeds(chain, unit, entry));
  const declared = stack.filter((entry) => entry.unit === unit.id).length;
  // The id stays the same while others declare things that change nothing for this machine, so answers can cross.
  const id = `break:${unit.id}:${declared}:${Math.max(...offers.map(({ answers }) => answers))}`;
  // What was declared stays declared, even if the standing answer has been changed since.
  const given = act.answers.some((answer) => answer.prompt === id) && news.length > 0;
  const index = latest < 0 && given ? Math.max(...news) : latest;
  const entry = stack[index];
  if (!entry) return [];

  const { words, unseen } = told(act.battle, chain.declared(entry), index);
  const question = text("JINKEI.mecha.prompt.break", {
    entry: isSeenBy(act.unit(entry.unit), unit) ? words : unseen,
    points: postureOf(act.battle, unit.id).points,
  });
  const choices = [
    ...offers.map((offer) => ({ id: offer.id, label: labelOf(chain, offer.entry) })),
    { id: "quiet", label: text("JINKEI.mecha.prompt.quiet") },
    { id: "pass", label: text("JINKEI.mecha.prompt.pass") },
  ];
  return [{ unit: unit.id, offers, question: { id, deciders: [unit.id], question, choices } }];
}

export function writeEntry(chain: Chain, entry: Entry, index: number): void {
  const { words, unseen } = told(chain.act.battle, chain.declared(entry), index);
  chain.act.write({ text: words, unit: entry.unit, ...(entry.shots.length > 0 && { unseen }) });
}

function declare(chain: Chain, entry: Entry): void {
  const { act } = chain;
  chain.stack.push(entry);
  spend(act, entry.unit, "points", 1);
  writeEntry(chain, entry, chain.stack.length - 1);
  if (entry.kind !== "cover") return;
  // 「カバーリング」を選択すると以後回避運動による命中ペナルティが0になります
  setPosture(act, entry.unit, { evasion: 0 });
  unconceal(act, entry.unit);
}

/** Asks everyone who has a legal break, all at once, until all have passed. Answers count in the order given. */
export function takeBreaks(chain: Chain): void {
  const { act, stack, opening } = chain;
  const passed = new Map<UnitId, number>();
  const callsNow = () => act.units.flatMap((unit) => callOn(chain, unit, passed.get(unit.id) ?? 0));
  let calls = callsNow();
  if (calls.length || opening.shots.length) writeEntry(chain, opening, 0);

  // The pause tells whether an enemy can break, so a player may not take the action back and try another way.
  if (calls.some(({ unit }) => act.unit(unit).side !== act.unit(opening.unit).side)) act.reveal();

  while (calls.length) {
    const given = calls.map(({ question }) => act.answerTo(question));
    const answer = act.answers.find((each) => given.includes(each));
    const call = calls[answer ? given.indexOf(answer) : -1];
    if (!answer || !call) {
      act.setState({ stack: stack.map((entry) => chain.declared(entry)) });
      act.askAll(calls.map(({ question }) => question));
      return;
    }
    const offer = call.offers.find(({ id }) => id === answer.choice);
    if (offer) declare(chain, offer.entry);
    else passed.set(call.unit, stack.length);
    if (answer.choice === "quiet") act.set(["units", call.unit, "quiet"], true);
    // A pass changes nothing for the others.
    calls = offer ? callsNow() : calls.filter((each) => each !== call);
  }
}
