import { added, less, notBelowZero, sumOf, termIf, type Term } from "../../basics/sum";
import { text, who, type Text } from "../../basics/text";
import { DEAD, DOWN, isDead, isDown, poolOf, tokenOf, type Pool, type UnitId } from "../../core/unit";
import { formulaOf } from "../../rules/apply-effects";
import { setPool } from "../../rules/costs";
import { rolled } from "../../rules/formulas";
import type { StatContext } from "../../rules/game";
import { setStatus } from "../../rules/lingering";
import { statIn } from "../../rules/read-stat";
import { poolName } from "../../rules/stats";
import { wardTerms } from "../../rules/tag-effects";
import { tagsOf } from "../../rules/tags";
import type { EffectContext, Hit, Use } from "../../rules/use";
import { incomingDamage } from "../../rules/use-events";
import { loseHp, noEffect, regain } from "../../rules/wounds";
import { isWeaponAttack } from "./abilities";
import { rollAgainst } from "./check";
import { spellDamageTerms } from "./class-terms";
import { weaknessTerms } from "./special/lore";
import { ratedIndex, rollPower } from "./special/power-table";
import type { SwAct, SwBattle } from "./state";
import { firstPart, isAble, isFelled, partsOf, type Fighter } from "./unit";

/** One effect on one unit, who may have resisted it. A roll from the sheet has no target. */
export type Blow = EffectContext<Use & Pick<Hit, "resisted"> & { struck?: UnitId[] }>;

/** It names its target, so that the roll against someone unseen is not shown. */
function amountName({ effect: { type, attribute }, targets: [target] }: Blow): Text {
  const name =
    type === "damage"
      ? text("JINKEI.line.damageRoll", { attribute: text(`JINKEI.sw25.kind.${attribute}`) })
      : text("JINKEI.line.healing");
  return target ? text("JINKEI.sw25.line.amountTo", { name, unit: { unit: target } }) : name;
}

/** 追加ダメージ counts once, on the physical blow of a weapon. So does what a school adds to its spells. */
function extraDamage(act: SwAct, { use: { user, ability }, effect, index, targets }: Blow): Term[] {
  const first = ability.effects.findIndex(({ type, on }) => type === "damage" && on === "target");
  if (index !== first) return [];
  if (!isWeaponAttack(ability)) return spellDamageTerms(act.unit(user), ability);
  if (effect.attribute !== "physical") return [];
  return statIn({ battle: act.battle, ability, other: targets[0] }, act.unit(user), "damage").terms;
}

/** Rolls one effect's damage or healing, and writes it on the card. Null after a double one, which gives nothing at all. */
export function rollAmount(act: SwAct, blow: Blow): number | null {
  const { key, use, effect, index } = blow;
  const halved = use.resisted === "halve";
  const canCritical = effect.type === "damage" && !halved;
  const power = index === ratedIndex(use.ability) ? rollPower(act, key, use, canCritical, blow.targets[0]) : [];
  if (added(power[0]?.dice?.faces ?? []) === 2) {
    act.write({
      text: amountName(blow),
      unit: use.user,
      sum: sumOf(power),
      verdict: text("JINKEI.sw25.result.failure"),
    });
    return null;
  }
  const { terms } = act.amendable(key, [
    ...power,
    ...rolled(act, key, formulaOf(act, blow)),
    ...extraDamage(act, blow),
  ]);
  const whole = sumOf(notBelowZero(terms));
  const half = halved ? -Math.floor(whole.total / 2) : 0;
  const sum = sumOf([...whole.terms, ...termIf(text("JINKEI.sw25.term.halved"), half)]);
  if (!act.hasCard) return sum.total;
  const verdict = power.length > 1 && text("JINKEI.sw25.result.critical", { count: power.length - 1 });
  act.write({ text: amountName(blow), unit: use.user, sum, key, ...(verdict && { verdict }) });
  return sum.total;
}

export function defenceTerms(context: StatContext<SwBattle>, unit: Fighter, kind: string): Term[] {
  const armour = statIn(context, unit, kind === "physical" ? "protection" : "ward");
  return [...less(notBelowZero(armour.terms)), ...wardTerms(context, unit, kind)];
}

/** The amount, plus a 弱点 that has been found, less 防護点 or what wards off magic. HP can go below 0. */
export function damage(act: SwAct, blow: Blow): void {
  const { use, effect, targets } = blow;
  for (const id of targets) {
    const amount = rollAmount(act, blow);
    const harms = () => act.amendable(`${blow.key}:taken`, termsAgainst(act, blow, id, amount ?? 0, [])).total > 0;
    const isPhysical = effect.attribute === "physical";
    const impact = { harms, protections: { protection: isPhysical, ward: !isPhysical } };
    const changes = amount === null ? [] : incomingDamage(act, use, id, amount, use.struck, impact);
    if (!changes) continue;
    const unit = act.unit(id);
    const hp = poolOf(unit, "hp");
    if (amount === null || !hp) {
      act.note(unit.id, text("JINKEI.line.unharmed", { unit: who(unit) }));
      continue;
    }
    wound(act, unit, blow.key, termsAgainst(act, blow, id, amount, changes));
  }
}

function termsAgainst(act: SwAct, { use, effect }: Blow, id: UnitId, amount: number, changes: Term[]): Term[] {
  const unit = act.unit(id);
  const context = { battle: act.battle, ability: use.ability, other: use.user };
  return notBelowZero([
    { label: text("JINKEI.term.damage"), value: amount },
    ...changes,
    ...weaknessTerms(act.battle, unit, tagsOf(act, use.ability, effect.attribute)),
    ...defenceTerms(context, unit, effect.attribute),
  ]);
}

/** Takes HP, with all that follows from losing the last of it. */
export function wound(act: SwAct, unit: Fighter, stem: string, terms: Term[]): void {
  const hp = poolOf(unit, "hp");
  if (!hp) return;
  const key = `${stem}:taken`;
  const sum = sumOf(notBelowZero(act.amendable(key, terms).terms));
  const after = loseHp(act, unit, hp, { key, sum, floor: -Infinity });
  if (!sum.total || after > 0) return;
  collapse(act, unit);
  if (!unit.monster) deathCheck(act, `${stem}:death`, unit, -after);
}

/** A part with no HP is destroyed, and the whole falls with its core or its last part. */
export function collapse(act: SwAct, unit: Fighter): void {
  const first = firstPart(act.battle, unit);
  const values = { unit: who(unit) };
  if (partsOf(act.battle, unit).length > 1) act.note(unit.id, text("JINKEI.line.destroyed", values), "bad");
  if (!isFelled(act.battle, unit) || isDown(first)) return;
  setStatus(act, first.id, DOWN, true);
  const isWhole = unit.id === first.id && !unit.part;
  act.note(unit.id, text(`JINKEI.sw25.line.${isWhole ? "falls" : "felled"}`, values), "bad");
}

/** 生死判定: a character must reach the HP that it is short of. */
function deathCheck(act: SwAct, key: string, unit: Fighter, target: number): void {
  const values = { unit: who(unit) };
  const name = text("JINKEI.sw25.line.deathCheck", { target });
  const publicText = text("JINKEI.sw25.line.deathCheckVeiled", values);
  // Odds count no damage after the fall, so they need no roll.
  if (!act.isForecast && rollAgainst(act, { key, unit, stat: "fortitude", name, publicText }, target)) {
    return act.note(unit.id, text("JINKEI.sw25.line.survives", values), "good");
  }
  setStatus(act, unit.id, DOWN, false);
  setStatus(act, unit.id, DEAD, true);
  act.note(unit.id, text("JINKEI.line.dies", values), "bad");
}

function wake(act: SwAct, id: UnitId): void {
  setStatus(act, tokenOf(id), DOWN, false);
  // A monster whose core is still lost stays down.
  if (isAble(act.battle, act.unit(id))) act.note(id, text("JINKEI.line.getsUp", { unit: { unit: id } }), "good");
  else setStatus(act, tokenOf(id), DOWN, true);
}

export function heal(act: SwAct, blow: Blow, unit: Fighter): void {
  const pool = poolOf(unit, blow.effect.pool);
  const amount = pool ? rollAmount(act, blow) : null;
  if (!pool || amount === null) return noEffect(act, unit);
  restore(act, unit, pool, amount);
}

/** Raises a pool. HP above 0 wakes one who is down, if the world's ruling says so. */
export function restore(act: SwAct, unit: Fighter, pool: Pool, amount: number): void {
  const after = regain(act, unit, pool, amount, -Infinity);
  if (pool.id !== "hp" || after <= 0 || !isDown(firstPart(act.battle, unit))) return;
  if (act.battle.rules.healingWakes) wake(act, unit.id);
  else act.note(unit.id, text("JINKEI.sw25.line.staysDown", { unit: who(unit) }));
}

/** Wakes a unit that is down, and gives it at least this much HP. */
export function revive(act: SwAct, blow: Blow, unit: Fighter): void {
  const hp = poolOf(unit, "hp");
  if (!hp || isDead(unit) || isAble(act.battle, unit)) return noEffect(act, unit);
  const after = setPool(act, unit.id, hp, Math.max(1, hp.value, rollAmount(act, blow) ?? 0));
  const values = { unit: who(unit), pool: poolName(hp), before: hp.value, after };
  act.write({ text: text("JINKEI.line.pool", values), unit: unit.id, veiled: null });
  wake(act, unit.id);
}
