import { choiceField, defaultsOf } from "../../basics/fields";
import { remembered, rememberedFor } from "../../basics/remembered";
import { termIf, type Term } from "../../basics/sum";
import { text, type Text } from "../../basics/text";
import { dealsDamage, traitsReader, type Ability, type Effect } from "../../core/ability";
import { FLYING } from "../../core/unit";
import { PROBLEM_WORDING } from "../../rules/defaults";
import type { GameDeclaration } from "../../rules/define-ruleset";
import { statIn } from "../../rules/read-stat";
import { badStatusIds } from "../../rules/stats";
import { readinessRefusals } from "../../rules/validate";
import { ZONE } from "../../rules/zones";
import { actionRefusal } from "./actions";
import type { DqBattle, State } from "./state";
import { ATTRIBUTES, BLOW_FIELDS, MODIFIABLE, WEAPON_FIELDS, type Fighter, type Weapon } from "./unit";
import { attackWith } from "./weapon-attack";

/** The last two are reactions: to an enemy's action, and to damage that an ally is about to take. */
export const TIMINGS = ["action", "always", "declared", "damage"] as const;
export const KINDS = ["spell", "skill", "item"] as const;
/** "far" reaches the back row, unless it is an item's. */
export const ATTACKS = ["none", "melee", "ranged", "far"] as const;
export const ANSWERS = ["any", "attack", ...KINDS] as const;

export const kindName = (kind: string): Text => text(`JINKEI.dq.kind.${kind}`);

export const TRAIT_FIELDS = {
  kind: choiceField("JINKEI.dq.sheet.kind", KINDS, kindName, { initial: "skill", span: 3 }),
  /** The kind of action that a reaction answers. */
  answers: choiceField("JINKEI.dq.sheet.answers", ANSWERS, kindName, { span: 3 }),
  ...BLOW_FIELDS,
};

const DEFAULT_TRAITS = defaultsOf(TRAIT_FIELDS);

/** A weapon's kind is "attack". */
const ownTraitsOf = traitsReader(DEFAULT_TRAITS);
const asAttack = rememberedFor((values: typeof DEFAULT_TRAITS) => ({ ...values, kind: "attack" }));

export const traitsOf = (ability: Ability) => (ability.weapon ? asAttack(ownTraitsOf(ability)) : ownTraitsOf(ability));

export const UNARMED = "unarmed";

export const nameOf = (ability: Ability): string | Text =>
  ability.id === UNARMED ? text("JINKEI.dq.action.unarmed") : ability.name;

/** Its formula is 威力ダイス, to which the 評価 is added. */
export const rollsPower = ({ type }: Effect): boolean => type === "damage" || type === "heal";

/** A rider is any effect on the target besides damage, such as poison. An enemy may resist it. */
export const hasRiders = ({ effects }: Ability): boolean =>
  effects.some(({ type, on }) => type !== "damage" && type !== "negate" && type !== ZONE && on === "target");

/** Copies of one actor carry weapons with the same id, so a dropped one takes its owner's as well. */
export const droppedId = (owner: Fighter, weapon: string): string => `${owner.id}:${weapon}`;

/** Its own weapons that it has not dropped, then those that it picked up. */
export function weaponsHeld({ dropped }: State, unit: Fighter): Weapon[] {
  if (!dropped.length) return unit.weapons;
  const own = unit.weapons.filter(({ id }) => !dropped.some((each) => each.weapon.id === droppedId(unit, id)));
  return [...own, ...dropped.filter(({ holder }) => holder === unit.id).map(({ weapon }) => weapon)];
}

/** What the weapons in hand add to 防御力. */
export const weaponBlockTerms = (state: State, unit: Fighter): Term[] =>
  weaponsHeld(state, unit).flatMap(({ name, block }) => termIf(name, block));

const heldAttack = rememberedFor((weapon: Weapon) => attackWith(weapon));
const unarmedAttack = remembered((dice) => attackWith({ id: UNARMED, dice: Number(dice) }));

/** The 攻撃 action with each weapon in hand, and with none. The first is its basic attack. */
export function attacksOf(battle: DqBattle, unit: Fighter): Ability[] {
  const dice = statIn({ battle }, unit, "natural").total;
  return [...weaponsHeld(battle.state, unit).map(heldAttack), unarmedAttack(String(dice))];
}

function timingRefusal(battle: DqBattle, unit: Fighter, ability: Ability): Text | null {
  const { timing } = ability;
  if (timing === "action") return actionRefusal(battle, unit, ability);
  return text(timing === "always" ? "JINKEI.dq.refusal.always" : "JINKEI.dq.refusal.reaction");
}

export const abilities: GameDeclaration<DqBattle>["abilities"] = {
  timings: TIMINGS,
  hasMainAction: true,
  offeredTimings: ["declared", "damage"],
  traits: TRAIT_FIELDS,
  weapon: { fields: WEAPON_FIELDS, toAbility: (weapon) => attackWith({ ...defaultsOf(WEAPON_FIELDS), ...weapon }) },
  answersRolls: [],
  stats: MODIFIABLE,
  statuses: (rules) => [...badStatusIds(rules), FLYING],
  attributes: () => ATTRIBUTES,
  wording: {
    ...PROBLEM_WORDING,
    noAbility: "JINKEI.dq.refusal.noAbility",
    effect: "JINKEI.dq.problem.effect",
    always: "JINKEI.dq.problem.always",
  },
  cautions: (ability) => [
    ability.timing === "always" && ability.attack !== "none" && text("JINKEI.building.caution.neverAimed"),
    !ability.check && !!ability.bonus && text("JINKEI.building.caution.idleBonus"),
  ],
  validate(ability) {
    const { timing, attack, range } = ability;
    if (timing !== "action") return [];
    if (attack === "none") return [dealsDamage(ability) && text("JINKEI.dq.problem.noReach")];
    return [range === "self" && text("JINKEI.refusal.self")];
  },
  of: (battle, unit) => [...attacksOf(battle, unit), ...unit.abilities],
  nameOf,
  tags: (ability) => [traitsOf(ability).kind],
  refusals: (battle, unit, ability) => readinessRefusals(battle, unit, ability, [timingRefusal(battle, unit, ability)]),
};
