import { text } from "../../basics/text";
import { dealsDamage, isAttack } from "../../core/ability";
import type { Question } from "../../core/act";
import { unitIn } from "../../core/battle";
import { DEAD, DOWN, isDown, type UnitId } from "../../core/unit";
import { applyEffects } from "../../rules/apply-effects";
import { DEFAULT_ATTACK } from "../../rules/defaults";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { rollBonus } from "../../rules/formulas";
import { countMainAction } from "../../rules/further-actions";
import { askAboutContest, oppose } from "../../rules/open-rolls";
import { privacyOf } from "../../rules/privacy";
import { barRefusal, statName } from "../../rules/stats";
import { nameTargets, plannedTargets } from "../../rules/targeting";
import { standingChoice } from "../../rules/triggers";
import { keyIn, type Hit } from "../../rules/use";
import { asCritical } from "../../rules/use-scope";
import { abilityOf } from "../../rules/validate";
import { isExtraAttack, pairOf, slotOf } from "./abilities";
import { beats, chanceToReact, rollCheck, type Check } from "./check";
import { blastCentreOf, dealDamage, fall, type DxUse } from "./damage";
import { cover } from "./special/cover";
import { caughtIn } from "./special/friendly-fire";
import { sheltersOf } from "./special/objects";
import { boardIn, type DxAct, type DxBattle } from "./state";
import { areaOf } from "./targeting";
import { beginMain, spend, updateTurn } from "./turn";
import { isAble, isFallen, isGone } from "./unit";

/*
 * 攻撃手順, which every other ability follows too: spend the action, choose the targets, declare, roll the check and
 * the reactions, cover, and apply the effects.
 */

/** An extra attack is used up in place of the major action. */
function spendAction(act: DxAct, { user, ability, answers }: DxUse): void {
  // Answering for someone else shows that one could.
  if (answers && answers.subject !== user) act.reveal();
  const { turn } = act.state;
  const slot = slotOf(ability);
  if (turn && isExtraAttack(act.battle, act.unit(user), ability)) {
    updateTurn(act, user, { extraAttacks: turn.extraAttacks - 1 });
  } else if (slot) {
    if (slot === "major" && turn?.unit === user) countMainAction(act, user, turn.major, ability);
    spend(act, user, slot);
  }
}

function chooseTargets(act: DxAct, use: DxUse): UnitId[] {
  const { user, ability, order } = use;
  const place = boardIn(act.battle).place(blastCentreOf(use));
  if (!place || ability.area === "single") return plannedTargets(act, use);
  act.note(user, text(`JINKEI.line.area.${ability.area}`, { place: place.name }));
  const area = !ability.selective && areaOf(act.battle, act.unit(user), ability, place.id);
  if (!area) return plannedTargets(act, use);
  // The plan holds only those whom its user can see, and a blast that picks nobody catches the others too.
  const caught = caughtIn(act.battle, area, act.unit(user), ability, order?.target).map(({ id }) => id);
  return nameTargets(act, act.draw(caught, ability.count || Infinity));
}

/** 命中判定, and then each target's reaction. An ability with no check, or of an answering timing, always lands. */
function contest(act: DxAct, use: DxUse, targets: UnitId[]): Hit[] | null {
  const { user, ability, plan, order } = use;
  const { check: stat, against } = pairOf(ability);
  const everyone = targets.map((unit) => ({ unit }));
  if (!stat || !(plan || use.triggered)) return everyone;

  if (against && ability.allowsReaction) act.askEarly(() => reactionQuestions(act, use, against, targets));
  const check = act.pureStep(["check", act.battle], () => {
    const extra = [
      ...rollBonus(act, keyIn(use, "bonus"), act.unit(user), ability, order?.target),
      ...(plan?.situation ?? []),
    ];
    const other = order?.target ?? use.triggered?.targets[0];
    return rollCheck(act, { key: keyIn(use, "check"), unit: user, stat, ability, other, extra });
  });
  const isOpposed = ability.attack !== "none" || !!against;
  if (check.result === "fumble") {
    act.note(user, text("JINKEI.line.fails"));
    if (isOpposed) for (const unit of targets) oppose(check, unit, undefined, beats);
    askAboutContest(act, use, check, []);
    return null;
  }
  const checked = asCritical(everyone, check.result === "critical");
  if (!isOpposed) {
    askAboutContest(act, use, check, []);
    return checked;
  }

  const reacting =
    against && ability.allowsReaction ? act.step(() => askReactions(act, use, check, against, targets)) : null;
  const reactions: Check[] = [];
  const hits = checked.filter(({ unit }) => {
    const reacts = !!reacting?.includes(unit);
    const reason = reacting && !reacts && isAble(act.unit(unit)) && barRefusal(act.battle, act.unit(unit), "reaction");
    if (reason) act.note(unit, text("JINKEI.line.cannotReact", { unit: { unit }, reason }));
    const reaction = { key: keyIn(use, `react:${unit}`), unit, stat: against, ability, other: user };
    const isBeaten = (reacted: Check) => beats(check, reacted);
    const rolled = reacts
      ? act.pureStep([reaction.key, act.battle], () => rollCheck(act, reaction), isBeaten)
      : undefined;
    if (rolled) reactions.push(rolled);
    oppose(check, unit, rolled, beats);
    const isHit = beats(check, rolled);
    act.note(unit, text(isHit ? "JINKEI.line.hit" : "JINKEI.line.evades", { unit: { unit } }), isHit ? "bad" : "good");
    return isHit;
  });
  askAboutContest(act, use, check, reactions);
  return hits;
}

/** One for each target who can react. With no `attack`, its check has yet to be rolled. */
function reactionQuestions(act: DxAct, use: DxUse, stat: string, targets: UnitId[], attack?: Check): Question[] {
  const asked = targets
    .map((id) => act.unit(id))
    .filter((unit) => isAble(unit) && !barRefusal(act.battle, unit, "reaction"));
  // That a secret roll is a critical is told only on its card.
  const isCritical = attack?.result === "critical" && !privacyOf(act.command).readers;
  const question = attack
    ? text(isCritical ? "JINKEI.prompt.reactCritical" : "JINKEI.prompt.react", { total: attack.total })
    : text("JINKEI.questions.reactEarly");
  return asked.map((unit) => ({
    id: keyIn(use, `react:${unit.id}`),
    deciders: [unit.id],
    question,
    choices: [
      {
        id: "react",
        label: text("JINKEI.choice.react", { stat: statName(stat) }),
        ...(attack && chanceToReact(act, { unit: unit.id, stat, ability: use.ability, other: use.user }, attack)),
      },
      { id: "take", label: text("JINKEI.choice.take") },
    ],
    standing: standingChoice(unit, "react", "react", "take"),
    assumed: "react",
  }));
}

/** Asks every target who can react, all at once, and gives those who do. */
function askReactions(act: DxAct, use: DxUse, attack: Check, stat: string, targets: UnitId[]): UnitId[] {
  const questions = reactionQuestions(act, use, stat, targets, attack);
  const answers = act.askAll(questions);
  const reacting = questions.filter((_, index) => answers[index]?.choice === "react").flatMap((each) => each.deciders);
  for (const id of reacting) act.observe(id, { reaction: text("JINKEI.odds.reaction.with", { stat: statName(stat) }) });
  return reacting;
}

/** Who takes the effects, once allies have covered. */
function struckBy(act: DxAct, use: DxUse, hit: UnitId[]): Pick<DxUse, "doubled"> & { targets: UnitId[] } {
  const { user, ability, plan } = use;
  if (!plan || !dealsDamage(ability)) return { targets: hit };
  if (!act.isForecast) return ability.allowsCover ? cover(act, user, hit) : { targets: hit };
  // Odds follow each target alone, but one effect of a blast may destroy its shelter before the next lands.
  const centre = ability.effects.length > 1 ? blastCentreOf(use) : null;
  if (centre === null) return { targets: hit };
  const shelters = hit.flatMap((id) => sheltersOf(act.battle, act.unit(id), centre)).map(({ id }) => id);
  const caught = plan.candidates.filter(({ unit, included }) => included && shelters.includes(unit));
  return { targets: [...hit, ...caught.map(({ unit }) => unit)] };
}

function apply(act: DxAct, use: DxUse, hits: Hit[]): void {
  const hit = hits.map(({ unit }) => unit);
  const { targets, doubled } = act.step(() => struckBy(act, use, hit));
  // 範囲攻撃等で｢ついで｣にとどめを刺す事はできません
  const spared = blastCentreOf(use) === null ? [] : targets.filter((id) => isFallen(act.unit(id)));
  applyEffects(act, doubled?.length ? { ...use, doubled } : use, targets, (context) => {
    const { type, status, on } = context.effect;
    const kills = type === "setStatus" && status === DEAD && on === "target";
    const reached = context.targets.filter((id) => !isGone(act.unit(id)) && !(kills && spared.includes(id)));
    // HP typed down to 0 becomes 戦闘不能 in full before anything lands on it.
    for (const id of reached) if (isFallen(act.unit(id)) && !isDown(act.unit(id))) fall(act, id, DOWN);
    return reached.length === context.targets.length ? context : { ...context, targets: reached };
  });
}

export const attack: GameDeclaration<DxBattle>["attack"] = {
  prepare(act, user, ability) {
    if (slotOf(ability)) beginMain(act, user);
  },
  spend: spendAction,
  chooseTargets,
  // A plain weapon attack is no ability that another could negate.
  declare: (act, use, targets) => (use.ability.weapon ? targets : DEFAULT_ATTACK.declare(act, use, targets)),
  contest,
  apply,
  damage: dealDamage,
};

export const odds: GameDeclaration<DxBattle>["odds"] = {
  basis(battle, order) {
    const ability = abilityOf(battle, unitIn(battle, order.unit), order.ability);
    if (!ability || !(isAttack(ability) || pairOf(ability).against)) return null;
    return { harms: dealsDamage(ability), assumes: text("JINKEI.odds.assumes.dxsrs") };
  },
};
