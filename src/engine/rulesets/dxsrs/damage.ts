import { setPool } from "../../battle/costs";
import { endLingering, setStatus } from "../../battle/lingering";
import { statOf } from "../../battle/stats";
import { notBelowZero, sumOf, termIf, type Sum, type Term } from "../../battle/sum";
import { DEAD, DOWN, poolOf, type UnitId } from "../../battle/unit";
import { text, who } from "../../text";
import { countsHp, isFallen } from "./field";
import { armourStat, resistanceStat, weaknessStat, type Fighter } from "./fighter";
import { destroy, objectArmour } from "./objects";
import type { Attribute, Rules } from "./rules";
import type { DxAct } from "./state";

const less = (terms: Term[]): Term[] => terms.map((term) => ({ ...term, value: -term.value }));

/** What a unit's own protection takes off a blow: 装甲力, then resistance or weakness. */
export function protection(unit: Fighter, attribute: Attribute, rules: Rules): Term[] {
  if (unit.object) {
    const sturdiness = attribute.ignoresArmour ? 0 : unit.object.sturdiness;
    const armour = objectArmour(unit.object, attribute);
    return less([
      ...termIf(text("JINKEI.term.objectArmour"), armour),
      ...termIf(text("JINKEI.term.sturdiness"), sturdiness),
    ]);
  }
  const terms = (stat: string) => statOf(unit, stat, rules).terms;
  const armour = attribute.ignoresArmour ? [] : notBelowZero([...terms(armourStat(attribute.id)), ...terms("armour")]);
  return [...less(armour), ...less(terms(resistanceStat(attribute.id))), ...terms(weaknessStat(attribute.id))];
}

/** Takes HP, and says whether the unit has just fallen and may yet get up. */
export function wound(act: DxAct, id: UnitId, key: string, terms: Term[], finishing = false): boolean {
  const unit = act.unit(id);
  const hp = poolOf(unit, "hp");
  const sum: Sum = sumOf(notBelowZero(act.amendable(key, notBelowZero(terms)).terms));
  const counted = !!hp && countsHp(unit);
  const after = counted ? setPool(act, id, hp, hp.value - sum.total) : 0;
  const harmed = counted && sum.total > 0;
  const veiled = text(harmed ? "JINKEI.line.wounded" : "JINKEI.line.unharmed", { unit: who(unit) });
  const words = counted ? text("JINKEI.line.damage", { unit: who(unit), before: hp.value, after }) : veiled;
  act.write({ text: words, unit: id, sum, key, veiled, ...(harmed && { tone: "bad" }) });
  if (isFallen(unit)) {
    if (harmed && finishing) fall(act, id, DEAD);
    return false;
  }
  if (!harmed || after > 0) return false;

  if (unit.object) destroy(act, id);
  else fall(act, id, unit.survives ? DOWN : DEAD);
  return !unit.object && unit.survives;
}

/** 戦闘不能 clears every bad status, and every effect whose timing is not 常時. */
export function fall(act: DxAct, id: UnitId, status: typeof DOWN | typeof DEAD): void {
  const unit = act.unit(id);
  const hp = poolOf(unit, "hp");
  if (hp) setPool(act, id, hp, 0);
  endLingering(act, id, () => true);
  for (const rule of act.battle.rules.statuses) setStatus(act, id, rule.id, false);
  setStatus(act, id, DOWN, status === DOWN);
  setStatus(act, id, DEAD, status === DEAD);
  const { blockades, grants, extra } = act.state;
  const others = <T extends { unit: UnitId }>(list: T[]) => list.filter((each) => each.unit !== id);
  act.setState({ blockades: others(blockades), grants: others(grants), extra: extra.filter((each) => each !== id) });
  act.note(id, text(status === DEAD ? "JINKEI.line.dies" : "JINKEI.line.falls", { unit: who(unit) }), "bad");
}
