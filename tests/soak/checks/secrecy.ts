import type { Battle, Viewer } from "../../../src/engine/battle/battle";
import { anyBoardOf } from "../../../src/engine/boards/any-board";
import { oddsOf } from "../../../src/engine/odds/odds";
import { rulesetOf } from "../../../src/engine/rulesets/registry";
import { threatsTo } from "../../../src/engine/threats";
import { overview, view } from "../../../src/engine/view";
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
function shuffled({ battle, random }: Table, hidden): Battle {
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

export function checkSecrecy(table: Table, offers: Offers, thorough: boolean): void {
  const { battle, random } = table;
  for (const player of table.players) {
    const hidden = hiddenFrom(battle, player);
    if (!hidden.length) continue;
    const moved = shuffled(table, hidden);
    const differs = (what: string) => `${what} of ${player.user} tells where ${hidden.map(({ id }) => id)} stands`;
    const seen = table.viewOf(player);
    const tracker = overview(battle, player);
    demandSame(view(moved, player), seen, differs("The view"));
    demandSame(overview(moved, player), tracker, differs("The tracker"));
    if (thorough || random.chance(0.05)) {
      const threats = (each: Battle) => [...threatsTo(each, player, "party")];
      demandSame(threats(moved), threats(battle), differs("The threat view"));
    }

    const shown = JSON.stringify([Object.keys(seen.units), seen.state, tracker]);
    for (const { id } of hidden) demand(!shown.includes(`"${id}"`), () => `${player.user} is shown the hidden ${id}`);

    const theirs = [...offers.open, ...offers.withheld].filter(
      ({ by, order }) => by === player && order.type !== "answer",
    );
    for (const { order } of thorough ? theirs : random.sample(theirs, 1)) {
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
  checkWords([ruleset.signs?.(seen), ruleset.survey?.(seen, order.unit, at), ruleset.inspect?.(seen, order.unit, at)]);
  const odds = order.type === "use" && oddsOf(seen, order, by);
  for (const { hit = 0, fell = 0 } of odds?.value?.units ?? []) {
    demand(
      [hit, fell].every((chance) => chance >= 0 && chance < 1 + 1e-9),
      () => `The odds are ${hit} and ${fell}`,
    );
  }
}
