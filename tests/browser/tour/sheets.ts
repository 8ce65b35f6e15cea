import { CARD, has, WINDOW } from "./tour.ts";

const fullest = (documents, kindOf) => {
  const sorted = documents.toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
  return new Map(sorted.map((document) => [kindOf(document), document._id]));
};

export async function seeSheet(hands, name, uuid) {
  await hands.run(async (each) => void (await (await fromUuid(each)).sheet.render({ force: true })), uuid);
  const tabs = await hands.page.$$eval(`${WINDOW} [data-page]`, (all) => all.map(({ dataset }) => dataset.page));
  await hands.see(name, WINDOW);
  for (const tab of tabs.slice(1)) {
    await hands.run((each) => document.querySelector(`.application [data-page="${each}"]`).click(), tab);
    await hands.see(`${name}-${tab}`, WINDOW);
  }
  await hands.clear();
}

/** Every tab of the fullest sample of each type. */
export async function actors({ world, gm }) {
  const samples = world.actors.filter(({ folder }) => !folder);
  for (const [type, id] of fullest(samples, ({ type }) => type)) await seeSheet(gm, type, `Actor.${id}`);
}

/** The fullest monster has one part. */
export async function parts({ world, gm }) {
  const { _id } = world.actors.find(
    ({ type, system }) => type === "sw25Monster" && Object.keys(system.parts ?? {}).length > 1,
  );
  await seeSheet(gm, "monster", `Actor.${_id}`);
}

export async function items({ world, gm }) {
  const kindOf = ({ type, system }) => (type === "ability" ? `${system.ruleset}Ability` : type);
  for (const [kind, id] of fullest(world.items, kindOf)) await seeSheet(gm, kind, `Item.${id}`);
}

/** What a player gets of an actor that is not theirs. */
export async function others({ world, gm, player }) {
  const { _id: id } = world.actors.find(({ type }) => type === "dxsrsNpc");
  for (const [name, level] of Object.entries({ limited: 1, observed: 2 })) {
    await gm.run(
      async ([id, level]) => void (await game.actors.get(id).update({ "ownership.default": level })),
      [id, level],
    );
    await seeSheet(await player(), name, `Actor.${id}`);
  }
}

/** What a player gets of whatever fight came last. */
export async function player(tour) {
  const hands = await tour.player();
  await hands.tab("combat");
  await hands.see("board");
  await hands.see("tracker", "#combat");
  await hands.tab("chat");
  if (await has(hands, `${CARD} .jk-card`)) await hands.see("card", CARD);
}
