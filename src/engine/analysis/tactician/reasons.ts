import { text, who, type Text } from "../../basics/text";
import { gameOf } from "../../rules/game";
import type { Advance } from "./advance";
import { attacksOn, thisTurn, victimOf } from "./appeal";
import type { Deed } from "./deeds";
import { chanceToFell, duel } from "./duel";
import type { Figure, Situation } from "./situation";
import type { Stands } from "./stands";
import { HEALTHY } from "./worth";

/** Below this share of their HP, someone is said to be nearly down. */
const NEARLY_DOWN = 0.35;
/** Below this, badly hurt. */
const BADLY_HURT = 0.5;

const shareLeft = ({ hp, maxHp }: Figure): number => hp / maxHp;

/** It names whoever needs the help most, who in an area may not be its target. */
function helpReason({ battle, hints }: Situation, { tool, target, caught }: Deed): Text {
  const { effects } = tool.ability;
  const ability = gameOf(battle).abilities.nameOf(tool.ability);
  const has = (wanted: string) => effects.some(({ type }) => type === wanted);
  const helped = caught.filter(({ unit }) => unit.side === target.unit.side);
  const standing = helped.filter(({ isStanding }) => isStanding);
  const about = ({ unit }: Figure) => ({ unit: who(unit), ability, count: standing.length });

  const fallen = tool.revives && helped.find(({ isStanding }) => !isStanding);
  if (fallen) return text("JINKEI.tactician.reason.revive", about(fallen));
  const [worst = target] = standing.toSorted((a, b) => shareLeft(a) - shareLeft(b));
  if (has("heal") && shareLeft(worst) <= BADLY_HURT) return text("JINKEI.tactician.reason.heal", about(worst));
  if (has("heal") && shareLeft(worst) <= HEALTHY) return text("JINKEI.tactician.reason.hurt", about(worst));
  const isAiling = ({ unit }: Figure) => battle.rules.statuses.some(({ id }) => unit.statuses.includes(id));
  const ailing = has("clearStatus") && standing.find(isAiling);
  if (ailing) return text("JINKEI.tactician.reason.cure", about(ailing));
  if (standing.length > 1) return text("JINKEI.tactician.reason.boostMany", about(target));
  const isAgain = effects.some((effect) => hints.furtherAttacks(effect) > 0);
  return text(isAgain ? "JINKEI.tactician.reason.again" : "JINKEI.tactician.reason.boost", about(target));
}

/** Whether the move adds to its check. A bonus that it would have anywhere, such as a lock-on's, is no flank. */
function gainsEdge({ battle, unit, hints }: Situation, { tool, target, stand, edge }: Deed, places: Stands): boolean {
  if (edge <= 0 || !stand.approach) return false;
  const edgeFrom = hints.edge(battle, unit, tool.ability);
  const unmoved = edgeFrom(places.own.place, target.unit);
  if (unmoved !== null) return unmoved < edge;
  return places.stands.some(({ place }) => (edgeFrom(place, target.unit) ?? edge) < edge);
}

export function deedReason(situation: Situation, deed: Deed, places: Stands): Text {
  const { battle, unit, foes, hints, style, terrain, self } = situation;
  const { tool, target, stand, edge, caught } = deed;
  if (tool.helps && target.unit.side === unit.side) return helpReason(situation, deed);
  const hit = caught.filter((each) => each.isStanding && each.unit.side !== unit.side);
  const [first = target] = hit.includes(target) ? [target] : hit;
  const ability = gameOf(battle).abilities.nameOf(tool.ability);
  const values = { unit: who(first.unit), ability, count: hit.length };
  const outcome = duel(tool, first.build, edge);
  const victim = style.guards > 0 && victimOf(situation, first);
  const away = (foe: Figure) => terrain.distance(foe.at, self.at);
  const friend = caught.find((each) => each.isStanding && each.unit.side === unit.side);
  if (friend && hit.length) {
    const key = hit.length > 1 ? "JINKEI.tactician.reason.severalDespite" : "JINKEI.tactician.reason.despite";
    return text(key, { ...values, friend: who(friend.unit) });
  }
  if (hit.length > 1) return text("JINKEI.tactician.reason.several", values);
  if (hints.meetsShield(battle, tool.ability, stand.place, first.unit))
    return text("JINKEI.tactician.reason.shield", values);
  if (!outcome.mean && outcome.ends) return text("JINKEI.tactician.reason.putOut", values);
  if (!outcome.mean) return text("JINKEI.tactician.reason.hinder", values);
  if (victim) return text("JINKEI.tactician.reason.protect", { ...values, friend: who(victim.unit) });
  if (first.hp <= NEARLY_DOWN * first.maxHp) return text("JINKEI.tactician.reason.nearlyDown", values);
  if (gainsEdge(situation, deed, places)) return text("JINKEI.tactician.reason.flank", values);
  if (chanceToFell(outcome, first.hp) >= 0.3) return text("JINKEI.tactician.reason.couldFall", values);
  if (stand.risk < 0.8 * places.own.risk) return text("JINKEI.tactician.reason.fromSafety", values);
  if (foes.length === 1) return text("JINKEI.tactician.reason.only", values);
  if (style.spreads && first.hp === first.maxHp) return text("JINKEI.tactician.reason.untouched", values);
  const isAttacked = (foe: Figure) => attacksOn(situation, foe) > 0;
  if (style.spreads && !isAttacked(first) && foes.some(isAttacked))
    return text("JINKEI.tactician.reason.spread", values);
  const others = foes.filter((foe) => foe !== first);
  if (others.every(({ hp }) => hp >= first.hp)) return text("JINKEI.tactician.reason.weakest", values);
  if (others.every((foe) => foe.strength.power < first.strength.power)) {
    return text("JINKEI.tactician.reason.dangerous", values);
  }
  const isNearest = others.every((foe) => away(foe) > away(first));
  return text(isNearest ? "JINKEI.tactician.reason.nearest" : "JINKEI.tactician.reason.inReach", values);
}

export function advanceReason({ battle, unit, foes }: Situation, { quarry, door, isInRange }: Advance): Text {
  if (door) return text("JINKEI.tactician.reason.door");
  if (!quarry) return text(foes.length ? "JINKEI.tactician.reason.keepAway" : "JINKEI.tactician.reason.search");
  const hasActed = thisTurn(battle).some(({ command: { order } }) => order.type === "use" && order.unit === unit.id);
  if (isInRange) return text(hasActed ? "JINKEI.tactician.reason.shiftAfter" : "JINKEI.tactician.reason.shift");
  return text(hasActed ? "JINKEI.tactician.reason.closeAfter" : "JINKEI.tactician.reason.close", {
    unit: who(quarry.unit),
  });
}
