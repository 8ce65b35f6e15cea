import { oddsOf } from "../../../src/engine/analysis/odds";
import { threatsTo } from "../../../src/engine/analysis/threats";
import { anyBoardOf } from "../../../src/engine/boards/registry";
import type { Battle, Viewer } from "../../../src/engine/core/battle";
import { overview, view } from "../../../src/engine/referee/view";
import { auraEffects } from "../../../src/engine/rules/auras";
import { rulesetOf } from "../../../src/engine/rulesets/registry";
import { demand, demandSame } from "../fault";
import type { Offers } from "../offers";
import { spell, type Table } from "../table";
import { checkWords } from "./cards";

function hiddenFrom({ units }: Battle, { owns, unseen }: Viewer) {
  const allied = (side: string) => owns.some((id) => units[id].side === side);
  return Object.values(units).filter(
    ({ id, hidden, statuses, side }) =>
      !owns.includes(id) && (hidden || unseen.includes(id) || (statuses.includes("concealed") && !allied(side))),
  );
}

/** The same battle, with each of these units in some other place that its side can stand in. */
function shuffled({ recent: battle, random }: Table, hidden): Battle {
  const { places } = anyBoardOf(battle.layout);
  const units = { ...battle.units };
  for (const unit of hidden) {
    const open = places.filter(
      (place) => !place.filled && !place.blocksMove && ((place.row ?? place.rank)?.side ?? unit.side) === unit.side,
    );
    units[unit.id] = { ...unit, place: random.pick(open).id };
  }
  return { ...battle, units };
}

const verdictOf = (decision) => (decision.ok ? "accepted" : decision.reason);

/** A player can read their card, and has none of the numbers of a unit that they do not observe. */
function checkVeil(table: Table, player: Viewer): void {
  const { units, log } = table.viewOf(player);
  checkWords(log.at(-1)?.lines);
  for (const { id, pools, abilities, weapons = [] } of Object.values(units)) {
    const blank = !pools.length && !abilities.length && !weapons.length;
    demand(blank || player.observes.includes(id), () => `${player.user} is shown the sheet of ${id}`);
  }
}

/** The latest card and its questions name nothing that belongs to a unit which the player did not see. */
function checkGear(table: Table, player: Viewer): void {
  const [card] = table.viewOf(player).log;
  if (!card) return;
  const { units, log } = table.battle;
  const { unit: actor, cast, changes } = log.at(-1);
  // A spell from earlier is felt, and is named among its bearer's own modifiers, even as it runs out.
  const earlier = changes.flatMap(({ path, before }) => (path.at(-1) === "lingering" ? (before ?? []) : []));
  const felt = [...earlier, ...Object.values(units).flatMap(({ lingering }) => lingering)].map(({ source }) => source);
  // A weapon that was dropped earlier lies in plain sight.
  const dropped = table.battle.state.dropped?.filter(({ owner }) => owner !== actor) ?? [];
  const known = [...felt, ...dropped.map(({ weapon }) => weapon.name)];
  const shown = JSON.stringify([card.title, card.lines, card.prompts]);
  for (const id of Object.keys(cast).filter((each) => !card.cast[each])) {
    const { abilities = [], weapons = [] } = units[id] ?? {};
    const named = [...abilities, ...weapons].find(({ name }) => !known.includes(name) && shown.includes(`"${name}"`));
    demand(!named, () => `${player.user} is told of "${named.name}", which is the unseen ${id}'s`);
    demand(id !== actor || !card.img, () => `${player.user} is shown a picture of the unseen ${id}'s`);
  }
}

export function checkSecrecy(table: Table, offers: Offers, thorough: boolean): void {
  const { battle, random } = table;
  checkVeil(table, random.pick(table.players));
  for (const player of table.players) checkGear(table, player);
  const players = table.players.filter((player) => hiddenFrom(battle, player).length);
  for (const player of thorough ? players : random.sample(players, 1)) {
    const hidden = hiddenFrom(battle, player);
    const moved = shuffled(table, hidden);
    const differs = (what: string) => `${what} of ${player.user} tells where ${hidden.map(({ id }) => id)} stands`;
    const seen = table.viewOf(player);
    const tracker = overview(battle, player);
    // The turn order is public, and an unseen aura really does change it.
    const auras = auraEffects(battle).filter(({ owner }) => hidden.some(({ id }) => id === owner));
    const swaysOrder = auras.some(({ effect }) => effect.stat === "initiative");
    const comparable = (each) => (swaysOrder ? { ...each, state: { ...each.state, turn: null } } : each);
    demandSame(comparable(view(moved, player)), comparable(seen), differs("The view"));
    if (!swaysOrder) demandSame(overview(moved, player), tracker, differs("The tracker"));
    if (thorough || random.chance(0.02)) {
      const threats = (each: Battle) => {
        const { places, enemiesAt } = threatsTo(each, player, "party");
        return [...places].map(([place, { count }]) => [place, count, enemiesAt(place)]);
      };
      demandSame(threats(moved), threats(battle), differs("The threat view"));
    }

    const shown = JSON.stringify([Object.keys(seen.units), seen.state, tracker, rulesetOf(seen).overlays?.(seen)]);
    for (const { id } of hidden) demand(!shown.includes(`"${id}"`), () => `${player.user} is shown the hidden ${id}`);

    const theirs = [...offers.open, ...offers.withheld].filter(
      ({ by, order }) => by === player && order.type !== "answer",
    );
    for (const { order } of thorough ? theirs : random.some(random.sample(theirs, 1))) {
      const sending = { order, by: player };
      const [here, there] = [battle, moved].map((each) => verdictOf(table.decide(sending, each)));
      demandSame(there, here, `${differs("A refusal")} (${spell(sending)})`);
    }
  }
}

/** What the canvas and the aim window draw comes from a view, which has lost numbers that the GM's battle has. */
export function checkOverlays(table: Table, { open }: Offers): void {
  const { random } = table;
  const { order, by } = random.pick(open) ?? {};
  if (!order?.unit) return;
  const seen = table.viewOf(by);
  const ruleset = rulesetOf(seen);
  const { id: at } = random.pick(ruleset.board(seen).places);
  const drawn = [
    ruleset.overlays?.(seen),
    ruleset.selectionOverlay?.(seen, order.unit, at),
    ruleset.coverOverlay?.(seen, order.unit, at),
    ruleset.hoverOverlay?.(seen, order.unit, at),
  ];
  checkWords(drawn);
  for (const { id } of by.gm ? [] : hiddenFrom(table.battle, by)) {
    demand(!JSON.stringify(drawn).includes(`"${id}"`), () => `An overlay shows ${by.user} the hidden ${id}`);
  }
  const odds = order.type === "use" && oddsOf(seen, order, by);
  for (const { hit = 0, fell = 0 } of odds?.value?.units ?? []) {
    demand(
      [hit, fell].every((chance) => chance >= 0 && chance < 1 + 1e-9),
      () => `The odds are ${hit} and ${fell}`,
    );
  }
}
