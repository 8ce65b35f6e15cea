import { rememberedFor } from "../basics/remembered";
import { text } from "../basics/text";
import type { Ability } from "../core/ability";
import type { Act } from "../core/act";
import type { Battle } from "../core/battle";
import { isDead, isDown, tokenOf, type Lingering, type Unit, type UnitId } from "../core/unit";
import { gameOf } from "./game";
import { endLingering } from "./lingering";
import type { Overview } from "./plans";
import { tagsOf } from "./tags";
import type { Use } from "./use";

/*
 * What the tests "lastUsed" and "hurt" ask about. It is kept among a unit's lingering effects, so it is stored, undone
 * and hidden as they are, and only for a unit that has such a test.
 */

export type Memory = "lastUsed" | "hurt";

const isMemory = ({ type }: Lingering): boolean => type === "lastUsed" || type === "hurt";

export const memoriesOf = (unit: Unit, type: Memory): Lingering[] =>
  unit.lingering.filter((each) => each.type === type);

/** Conditions can be in any part of an ability. */
function addTests(tests: Set<unknown>, value: unknown, depth = 0): Set<unknown> {
  if (typeof value !== "object" || !value || depth > 24) return tests;
  tests.add(Reflect.get(value, "test"));
  for (const each of Object.values(value)) addTests(tests, each, depth + 1);
  return tests;
}

const testsIn = rememberedFor((value: object) => addTests(new Set(), value));

/** Whether any of these abilities has a condition with this test. A copy with a use spent shares its parts. */
export function mentions(abilities: readonly Ability[], test: string): boolean {
  const has = (part?: object) => !!part && testsIn(part).has(test);
  return abilities.some(
    ({ when, effects, trigger, options }) => has(effects) || has(when) || has(trigger) || has(options),
  );
}

const askedBy = rememberedFor((abilities: Ability[]) => ({
  lastUsed: mentions(abilities, "lastUsed"),
  hurt: mentions(abilities, "hurt"),
}));

/** The fallen bear nothing. */
function asks(act: Act, unit: Unit, test: Memory): boolean {
  if (isDown(unit) || isDead(unit) || gameOf(act.battle).lifecycle.stage(act.battle) !== "running") return false;
  return askedBy(unit.abilities)[test] || unit.lingering.some((each) => each.while && testsIn(each.while).has(test));
}

function remember(
  act: Act,
  id: UnitId,
  memory: Pick<Lingering, "source" | "type" | "tag" | "round" | "ability">,
): void {
  const isRenewed = ({ type, tag, ability }: Lingering) =>
    type === memory.type && tag === memory.tag && ability === memory.ability;
  const others = act.unit(id).lingering.filter((each) => !isRenewed(each));
  act.set(["units", id, "lingering"], [...others, { ...memory, stat: "", amount: 0, status: "", until: "scene" }]);
}

const tagList = (act: Act, ability: Ability): string => tagsOf(act, ability).join();

export function rememberUse(act: Act, { user, ability }: Use): void {
  if (!asks(act, act.unit(user), "lastUsed")) return;
  const { lifecycle, abilities } = gameOf(act.battle);
  const round = lifecycle.round(act.battle);
  const source = abilities.nameOf(ability);
  remember(act, user, { source, type: "lastUsed", tag: tagList(act, ability), ability: ability.id, round });
}

const overviews = new WeakMap<Battle, Overview>();

/** The round in which a unit's next turn comes, or its present one. */
function roundOfComingTurn(battle: Battle, unit: Unit): number {
  const overview = overviews.get(battle) ?? gameOf(battle).overview(battle);
  overviews.set(battle, overview);
  const { rows, round } = overview;
  const row = rows.find((each) => each.unit === unit.id) ?? rows.find((each) => each.unit === tokenOf(unit.id));
  return round + Number(!!row?.done);
}

/** A unit's lingering effects, with each use dated so that it reads now as it will on the unit's next turn. */
export function agedToNextTurn(battle: Battle, unit: Unit): Lingering[] {
  const uses = memoriesOf(unit, "lastUsed");
  if (!uses.length) return unit.lingering;
  const now = gameOf(battle).lifecycle.round(battle);
  const isLater = uses.some(({ round }) => round === now) || roundOfComingTurn(battle, unit) > now;
  return unit.lingering.map((each) =>
    isLater && uses.includes(each) ? { ...each, round: (each.round ?? 0) - 1 } : each,
  );
}

/** Damage that comes after a unit's turn counts for its next one. Its source may be unseen, and is not named. */
export function rememberHurts(act: Act, { ability, outcome }: Use): void {
  for (const unit of act.units) {
    if (act.damageTo(unit.id) <= (outcome?.earlierDamage[unit.id] ?? 0) || !asks(act, unit, "hurt")) continue;
    const round = roundOfComingTurn(act.battle, unit);
    const source = text("JINKEI.term.damage");
    remember(act, unit.id, { source, type: "hurt", tag: tagList(act, ability), round });
  }
}

/** Rounds are counted afresh in each fight. */
export function forgetFight(act: Act): void {
  for (const { id } of act.units) endLingering(act, id, isMemory);
}
