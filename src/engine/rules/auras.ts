import { keptIn, rememberedFor } from "../basics/remembered";
import type { Board } from "../boards/common/board";
import type { PlaceId } from "../boards/common/layout";
import type { Ability } from "../core/ability";
import { unitIn, type Battle } from "../core/battle";
import { tokenOf, type Unit, type UnitId } from "../core/unit";
import { hasAura, isWanted, NOTHING, type AlwaysOn, type Wanted } from "./always-on";
import { gameOf } from "./game";
import type { Overlay } from "./overlays";
import { rememberedForRoster } from "./roster";

export type AuraEffect = AlwaysOn & { owner: UnitId };

/** The effects of every aura in a battle. */
export const auraEffects = rememberedForRoster((roster) => {
  const all: AuraEffect[] = [];
  for (const { id, abilities } of roster) {
    for (const ability of abilities) {
      if (!hasAura(ability)) continue;
      for (const effect of ability.effects) {
        if (effect.on === "target") all.push({ source: ability.name, ability, effect, owner: id });
      }
    }
  }
  return all;
});

/** It measures toward the aura's `centre`, so that on a board with paths one search serves every aura. */
function isWithin(board: Board, centre: PlaceId, place: PlaceId, limit: number): boolean {
  return centre === place || (board.distance(place, centre, limit) ?? Infinity) <= limit;
}

/** It spreads out from `from`, since measuring to every place of a large board is too slow for a drag. */
function placesWithin(board: Board, from: PlaceId, limit: number): PlaceId[] {
  const places = [from];
  const measured = new Set(places);
  for (const place of places) {
    for (const next of board.neighbours(place)) {
      if (!measured.has(next) && isWithin(board, from, next, limit)) places.push(next);
      measured.add(next);
    }
  }
  return places;
}

/** Whether a unit is one of those whom an aura is for, and stands in it. It goes out when its owner falls. */
function isInAura(battle: Battle, board: Board, owner: Unit, { aura }: Ability, unit: Unit): boolean {
  if (!owner.place || !unit.place) return false;
  const isForSide = aura.reaches === "everyone" || (aura.reaches === "allies") === (owner.side === unit.side);
  const isOwn = owner.side === unit.side && tokenOf(owner.id) === tokenOf(unit.id);
  if (!(isOwn ? aura.includesSelf : isForSide) || !isWithin(board, owner.place, unit.place, aura.within)) return false;
  return gameOf(battle).lifecycle.stillFights(battle, owner);
}

/** Modifiers are told apart by their stat, and other effects by their type. */
const kindsAmong = rememberedFor((_effects: AuraEffect[]) => ({
  byStat: new Map<string, AuraEffect[]>(),
  byType: new Map<string, AuraEffect[]>(),
}));

/** For the aura effects of one kind, which of them each unit stands in. */
const reachingIn = rememberedFor((_battle: Battle) => new Map<AuraEffect[], Map<Unit, AuraEffect[]>>());

/** The aura effects that a unit stands in. A list of targets asks this again for each one. */
export function aurasReaching(battle: Battle, unit: Unit, wanted: Wanted): readonly AuraEffect[] {
  const effects = auraEffects(battle);
  if (!effects.length) return NOTHING;
  const { byStat, byType } = kindsAmong(effects);
  const all = keptIn(wanted.stat === undefined ? byType : byStat, wanted.stat ?? wanted.type, () =>
    effects.filter(({ effect }) => isWanted(effect, wanted)),
  );
  if (!all.length) return NOTHING;
  const byKind = reachingIn(battle);
  const byUnit = byKind.get(all) ?? new Map<Unit, AuraEffect[]>();
  byKind.set(all, byUnit);
  const known = byUnit.get(unit);
  if (known) return known;
  const board = gameOf(battle).board(battle);
  const found = all.filter(({ owner: id, ability }) => {
    const owner = battle.units[id];
    return !!owner && isInAura(battle, board, owner, ability, unit);
  });
  byUnit.set(unit, found);
  return found;
}

const toneOf = ({ aura }: Ability) =>
  aura.reaches === "allies" ? "good" : aura.reaches === "enemies" ? "bad" : "info";

/** A selected unit's own auras with everyone in them, and a line from each aura that it stands in. */
export function auraOverlays(battle: Battle, id: UnitId, from: PlaceId): Overlay[] {
  const found = unitIn(battle, id);
  if (!found || !auraEffects(battle).length) return [];
  const selected = { ...found, place: from };
  const board = gameOf(battle).board(battle);
  const others = Object.values(battle.units).filter((unit) => tokenOf(unit.id) !== tokenOf(id));
  const own = selected.abilities.filter(hasAura).flatMap((ability): Overlay[] => {
    const tone = toneOf(ability);
    const within = others.filter((unit) => isInAura(battle, board, selected, ability, unit));
    return [
      { type: "border", places: placesWithin(board, from, ability.aura.within), tone },
      { type: "label", at: { place: from }, words: ability.name, tone },
      ...within.map((unit): Overlay => ({ type: "ring", unit: unit.id, tone, dashed: true })),
    ];
  });
  const felt = others.flatMap((owner) =>
    owner.abilities
      .filter((ability) => hasAura(ability) && isInAura(battle, board, owner, ability, selected))
      .flatMap((ability): Overlay[] => [
        { type: "line", through: [{ unit: owner.id }, { place: from }], tone: toneOf(ability), dashed: true },
        { type: "label", at: { unit: owner.id }, words: ability.name, tone: toneOf(ability) },
      ]),
  );
  return [...own, ...felt];
}
