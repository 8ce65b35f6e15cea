import { sumOf } from "../../../basics/sum";
import { text, type Text } from "../../../basics/text";
import type { Question } from "../../../core/act";
import type { Answer, Choice, Pressable } from "../../../core/battle";
import type { AbilityStanding } from "../../../core/trigger-part";
import type { UnitId } from "../../../core/unit";
import { offer } from "../../../rules/triggers";
import type { Trigger } from "../../../rules/use";
import { hitTerms } from "../check";
import { postureOf, setPosture, spend, type MechaAct } from "../state";
import { isSeenBy, type Machine } from "../unit";
import { breaksFor, coverPlan, type BreakOffer } from "./breaks";
import { actionLabel, stackLabels, type Chain, type StackEntry } from "./stack";
import { unconceal } from "./stealth";

/** What one machine is asked, and the place on the stack that is the reason for asking. */
interface Invitation {
  id: string;
  unit: Machine;
  offers: BreakOffer[];
  entry: StackEntry;
}

const PASSES = ["quiet", "pass"];
const POINT = text("JINKEI.questions.cost.point");

function choiceOf(chain: Chain, { id, entry }: BreakOffer): Choice {
  const { battle } = chain.act;
  const deed = actionLabel(battle, chain.declared(entry));
  const [shot] = entry.shots;
  if (!shot?.weapon) {
    return { id, label: text("JINKEI.mecha.prompt.cover", { deed, cost: coverPlan(chain, entry).cost }), cost: POINT };
  }
  const { total } = sumOf(hitTerms(battle, chain.hitSituation(shot, shot.weapon)));
  const label = text("JINKEI.mecha.prompt.shot", { deed, target: total });
  return { id, label, cost: POINT };
}

/** Covering takes no weapon, and so follows its machine's answer. */
const standingOf = ({ entry }: BreakOffer): AbilityStanding => entry.shots[0]?.weapon?.standing ?? "default";

/** Whether a machine's standing answer lets this place on the stack interrupt its player. */
function wantsAsking({ act }: Chain, unit: Machine, entry: StackEntry): boolean {
  if (unit.quiet || unit.policy === "never") return false;
  if (unit.policy !== "attacked") return unit.policy === "ask" || entry.unit !== unit.id;
  return entry.shots.some((shot) => !shot.atMissile && act.unit(shot.target).side === unit.side);
}

/**
 * `passed` is how high the stack stood when the machine last passed. The pass holds until the other team declares
 * something, or a friend's break gives the machine a new one.
 */
function invitationFor(chain: Chain, unit: Machine, passed: number): Invitation | undefined {
  const { act, stack } = chain;
  const declared = stack.filter((entry) => entry.unit === unit.id).length;
  // The id changes only with the machine's own answers, so that several players can answer at the same moment.
  const id = `break:${unit.id}:${declared}:${passed}`;
  // What was declared stays declared, even if the standing answer has been changed since.
  const given = act.answers.some(({ prompt }) => prompt === id);
  const offers = breaksFor(chain, unit).filter((offer) => given || standingOf(offer) !== "never");
  const invites = (offer: BreakOffer, entry: StackEntry) => {
    const standing = standingOf(offer);
    if (given || standing === "always") return true;
    return standing === "default" ? wantsAsking(chain, unit, entry) : standing === "ask" && !unit.quiet;
  };
  const heeded = (entry: StackEntry) => offers.some((offer) => invites(offer, entry));
  const inviting = stack.filter((entry, index) =>
    offers.some((offer) => offer.answers === index && invites(offer, entry)),
  );
  if (!inviting.length) return undefined;
  const hostile = (entry: StackEntry) => heeded(entry) && act.unit(entry.unit).side !== unit.side;
  const entry = stack.slice(passed).findLast((each) => inviting.includes(each) || hostile(each));
  return entry && { id, unit, offers, entry };
}

function questionOf(chain: Chain, { id, unit, offers, entry }: Invitation): Question {
  const { act, stack } = chain;
  const { words, unseen } = stackLabels(act.battle, chain.declared(entry), stack.indexOf(entry));
  const { points } = postureOf(act.battle, unit.id);
  const asking = (about: Text) => text("JINKEI.mecha.prompt.break", { entry: about, points });
  const question = asking(isSeenBy(act.unit(entry.unit), unit) ? words : unseen);
  const choices = [
    ...offers.map((each) => choiceOf(chain, each)),
    ...PASSES.map((pass) => ({ id: pass, label: text(`JINKEI.mecha.prompt.${pass}`) })),
  ];
  const standing = offers.find((offer) => standingOf(offer) === "always")?.id;
  return { id, deciders: [unit.id], question, unseen: asking(unseen), choices, standing };
}

/** The first break of each weapon that waits to be pressed. On a machine's own action, a press aims the weapon. */
function pressableBreaks(chain: Chain): (Pressable & { entry: StackEntry })[] {
  const waits = ({ id, abilities }: Machine) =>
    id !== chain.opening.unit && abilities.some(({ weapon, standing }) => weapon && standing === "pressed");
  const offers = chain.act.units.filter(waits).flatMap((unit) => breaksFor(chain, unit));
  const moments = offers
    .filter((offer) => standingOf(offer) === "pressed")
    .map(({ entry }) => {
      const ability = entry.shots[0]?.weapon?.id ?? "";
      return { id: `pressed:${entry.unit}:${ability}`, unit: entry.unit, ability, entry };
    });
  return moments.filter((moment) => moment === moments.find(({ id }) => id === moment.id));
}

function writeEntry(chain: Chain, entry: StackEntry, index: number): void {
  if (!chain.act.hasCard) return;
  const { words, unseen } = stackLabels(chain.act.battle, chain.declared(entry), index);
  chain.act.write({ text: words, unit: entry.unit, ...(entry.shots.length > 0 && { unseen }) });
}

function declare(chain: Chain, entry: StackEntry): void {
  const { act } = chain;
  chain.stack.push(entry);
  spend(act, entry.unit, "points", 1);
  writeEntry(chain, entry, chain.stack.length - 1);
  if (entry.kind !== "cover") return;
  // 「カバーリング」を選択すると以後回避運動による命中ペナルティが0になります
  setPosture(act, entry.unit, { evasion: 0 });
  unconceal(act, entry.unit);
}

/** 誰かが行動を行おうとした時: an action has been declared, and has yet to resolve. */
interface BreakTrigger extends Trigger {
  chain: Chain;
}

export function offerBreaks(chain: Chain): void {
  const { act, opening } = chain;
  const question = stackLabels(act.battle, chain.declared(opening), 0).words;
  offer(act, { key: "break", timing: "break", subject: opening.unit, question, event: {}, chain });
}

/** Asks everyone who has a legal break, all at once, until all have passed. Answers go on the stack in the order given. */
export function stackBreaks(act: MechaAct, { chain }: BreakTrigger): void {
  const { stack, opening } = chain;
  const passed = new Map<UnitId, number>();
  const invite = (unit: Machine) => invitationFor(chain, unit, passed.get(unit.id) ?? 0);
  const openInvitations = () => act.units.map(invite).filter((invitation) => !!invitation);
  const first = openInvitations();
  const isPressed = ({ id, unit, ability }: Pressable) => act.isPressed({ id, unit, ability });
  const mayBreak = pressableBreaks(chain).filter(isPressed).length > 0 || first.length > 0;
  if (mayBreak || opening.shots.length) writeEntry(chain, opening, 0);
  if (!mayBreak) return;

  // The pause tells whether an enemy can break, so a player may not take the action back and try another way.
  if (first.some(({ unit }) => unit.side !== act.unit(opening.unit).side)) act.reveal();

  // Every answer is gone through again with each new one, so only its own machine's breaks are worked out.
  const take = ({ prompt, choice }: Answer): boolean => {
    const pressed = prompt.startsWith("pressed:") && pressableBreaks(chain).find(({ id }) => id === prompt);
    if (pressed) {
      declare(chain, pressed.entry);
      return true;
    }
    const unit = act.units.find(({ id }) => prompt.startsWith(`break:${id}:`));
    const invitation = unit && invite(unit);
    if (invitation?.id !== prompt) return false;
    const chosen = invitation.offers.find(({ id }) => id === choice);
    if (chosen) declare(chain, chosen.entry);
    else if (PASSES.includes(choice)) passed.set(invitation.unit.id, stack.length);
    else return false;
    if (choice === "quiet") act.set(["units", invitation.unit.id, "quiet"], true);
    return true;
  };
  const untaken = [...act.answers];
  for (let index = untaken.findIndex(take); index >= 0; index = untaken.findIndex(take)) untaken.splice(index, 1);

  const takeStanding = (invitation: Invitation) => {
    const answer =
      invitation.offers.some((offer) => standingOf(offer) === "always") && act.answerTo(questionOf(chain, invitation));
    return !!answer && take(answer);
  };
  let invitations = openInvitations();
  while (invitations.some(takeStanding)) invitations = openInvitations();
  // The breaks so far may have given a weapon its first chance.
  pressableBreaks(chain).forEach(isPressed);
  if (!invitations.length) return;
  act.setState({ stack: stack.map((entry) => chain.declared(entry)) });
  act.askAll(invitations.map((invitation) => questionOf(chain, invitation)));
  // It comes this far only if everyone has passed on the spot.
  act.setState({ stack: [] });
}
