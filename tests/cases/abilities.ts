import { patternEntries } from "../../packs/patterns";
import { edge } from "../../packs/battles/floor";
import { apply } from "../../src/engine/core/apply";
import { promptsOf, REFEREE } from "../../src/engine/core/battle";
import { decide } from "../../src/engine/referee/decide";
import { rulesetOf } from "../../src/engine/rulesets/registry";
import { abilityFrom } from "../../src/interchange/ability-text/entry";
import { readAbilityText } from "../../src/interchange/ability-text/read";
import { say } from "../engine/core/words";
import { STAGES } from "./ability-stages";
import type { Adapter } from "./adapter";

function entriesIn(lines: string | string[] = [], ruleset: string) {
  const source = [lines].flat().join("\n");
  const read = source && readAbilityText(source, ruleset);
  if (read && !read.ok) throw new Error(say(read.reason));
  return read ? read.value : [];
}

const placesOf = (battle) => rulesetOf(battle).board(battle).places;
/** A square or hex goes by its name, and a row by its id. */
const nameOf = (place) => (/^[A-Z]+\d+$/.test(say(place.name)) ? say(place.name) : place.id.split(":")[1]);

function placeNamed(battle, name: string): string {
  const place = placesOf(battle).find((each) => nameOf(each) === name);
  if (!place) throw new Error(`There is no place "${name}"`);
  return place.id;
}

function unitOf(battle, given) {
  const {
    id,
    side,
    at,
    hp = 30,
    mp = 20,
    counters = {},
    stats,
    statuses = [],
    standing,
    fields,
    patterns = [],
  } = given;
  const plain = battle.units[id];
  const pool = (key: string, name: string, amount) => {
    const [value, max = name ? 0 : value] = [amount].flat();
    return { id: key, name, value, max };
  };
  const shipped = patterns.flatMap((each) => patternEntries(each, "en"));
  const entries = [
    ...shipped.filter(({ ruleset }) => ruleset === battle.ruleset),
    ...entriesIn(given.text, battle.ruleset),
  ];
  const usable = entries.filter(({ kind }) => kind !== "status");
  // The formation battle keeps weapons apart from abilities, since they can be dropped.
  const apart = "weapons" in plain ? usable.filter(({ kind }) => kind === "weapon") : [];
  return {
    ...plain,
    side,
    place: placeNamed(battle, at),
    pools: [
      pool("hp", "", hp),
      pool("mp", "", mp),
      ...Object.entries(counters).map(([name, each]) => pool(name, name, each)),
    ],
    stats: { ...plain.stats, ...stats },
    statuses: statuses.toSorted(),
    standing: { ...plain.standing, ...standing },
    abilities: usable.filter((entry) => !apart.includes(entry)).map((entry) => abilityFrom(entry)),
    ...("weapons" in plain && { weapons: apart.map(({ name, values }) => ({ ...values, id: name, name, img: "" })) }),
    ...fields,
  };
}

export function staged({ ruleset, board, walls = [], statuses, units: listed }) {
  const units = listed.map((unit) => ({ side: "party", ...unit }));
  const { battle, opening } = STAGES[ruleset](units, board);
  if (walls.length) battle.layout.maps[0].edges = walls.map(([x, y, side]) => edge(x, y, side));
  const own = entriesIn(statuses, ruleset).map(({ name, values }) => ({
    ...values,
    id: values.id || name,
    name,
    img: "",
  }));
  battle.state = { ...rulesetOf(battle).firstState, ...battle.state };
  battle.rules = { ...battle.rules, statuses: [...battle.rules.statuses, ...own] };
  battle.units = Object.fromEntries(units.map((unit) => [unit.id, unitOf(battle, unit)]));
  return { battle, opening };
}

/** An order of a case names places as the board shows them, and an answer by its choice alone. */
function orderIn(battle, { dice, answer, ...order }) {
  if (answer === undefined) {
    for (const field of ["to", "centre"]) if (field in order) order[field] = placeNamed(battle, order[field]);
    return order;
  }
  const { unit, ...rest } = order;
  const open = promptsOf(battle);
  const prompt = open.find(
    ({ deciders, choices }) => choices.some(({ id }) => id === answer) && (!unit || deciders.includes(unit)),
  );
  const pressed = battle.log.at(-1)?.pressable?.find(({ ability }) => ability === answer);
  return {
    type: "answer",
    action: battle.log.at(-1)?.id,
    prompt: (prompt ?? pressed)?.id ?? "",
    choice: answer,
    ...rest,
  };
}

/** A case's battle as its play begins, for tests that go on by themselves. */
export const stagedBattle = (given) => play({ ...given, orders: [] }).battle;

export function play(given) {
  const start = staged(given);
  let { battle } = start;
  let sent = 0;
  const send = (order, dice) => {
    const decision = decide(battle, { id: `action${sent++}`, by: REFEREE, order }, dice);
    if (decision.ok) battle = apply(battle, JSON.parse(JSON.stringify(decision.events)));
    return decision.ok ? null : say(decision.reason);
  };
  for (const [order, face = 1] of start.opening) {
    const refusal = send(order, () => face);
    if (refusal) throw new Error(`The fight did not begin: ${refusal}`);
  }

  const refusals = {};
  given.orders.forEach((order, index) => {
    const faces = [...(order.dice ?? [])];
    const refusal = send(orderIn(battle, order), (sides) => {
      const face = faces.shift();
      if (!(face <= sides)) throw new Error(`Order ${index + 1} rolled a d${sides}, and its dice gave ${face}`);
      return face;
    });
    if (refusal) refusals[index + 1] = refusal;
    else if (faces.length) throw new Error(`Order ${index + 1} left dice unrolled: ${faces}`);
  });
  return { battle, refusals };
}

/** All that a case can expect. */
function outcomeOf({ battle, refusals }) {
  const each = (read) => Object.fromEntries(Object.values(battle.units).map((unit) => [unit.id, read(unit)]));
  return {
    pools: each(({ pools }) => Object.fromEntries(pools.map(({ id, value }) => [id, value]))),
    statuses: each(({ statuses }) => statuses),
    places: each(({ place }) => nameOf(placesOf(battle).find(({ id }) => id === place))),
    refusals,
    asked: promptsOf(battle).flatMap(({ deciders }) => deciders),
  };
}

/** Only what the case names is compared, but every refusal and every open question must be expected. */
function asExpected(outcome, { refusals = {}, ...expected }) {
  const pick = (found, wanted) =>
    typeof wanted !== "object" || Array.isArray(wanted)
      ? found
      : Object.fromEntries(Object.keys(wanted).map((key) => [key, pick(found?.[key], wanted[key])]));
  const said = Object.entries(outcome.refusals).map(([order, words]) => [
    order,
    words.includes(refusals[order]) ? refusals[order] : words,
  ]);
  return {
    ...pick(outcome, expected),
    ...(said.length && { refusals: Object.fromEntries(said) }),
    ...(outcome.asked.length && { asked: outcome.asked }),
  };
}

export const ABILITIES: Record<string, Adapter> = {
  "ability.play": { answer: (given, expected) => asExpected(outcomeOf(play(given)), expected) },
};
