import { GM, PLAYER } from "../../tests/stand-in/server";
import { idMaker } from "./armies";
import { hasBlast } from "./blasts";
import { inFight, type Fight } from "./fight";
import { atTable, type Meter, type Options } from "./meter";
import { atTwoSizes, timed } from "./two-sizes";

const USUAL_UNITS = 30;
const USUAL_CARDS = 500;

function timeViews(ruleset: string, units: number, options: Options) {
  // In a fight of ten times the units, the sheet that is opened has ten times the items.
  function multiplyItems({ actors: [hero], scenes: [scene] }) {
    const newId = idMaker(2);
    const copies = Array.from({ length: units / USUAL_UNITS - 1 }, () => hero.items).flat();
    const items = copies.map((item) => ({ ...item, _id: newId() }));
    Object.assign(scene.tokens[1], { delta: { items } });
  }
  async function play(fight: Fight) {
    const { meter, player } = fight;
    const up = await fight.untilPlayerIsUp();
    const time = (label, act, prepare?) => timed(meter, player, `${label}-${units}`, act, prepare);
    const select = await time(
      "select",
      () => player.evaluate((id) => void canvas.tokens.get(id).control(), up),
      () => player.evaluate(() => void canvas.tokens.releaseAll()),
    );
    const tracker = await time("tracker", () => player.evaluate(async () => void (await ui.combat.render())));
    const sheet = await time(
      "sheet",
      () =>
        player.evaluate(async () => void (await canvas.scene.tokens.contents[1].actor.sheet.render({ force: true }))),
      () => player.evaluate(async () => void (await canvas.scene.tokens.contents[1].actor.sheet.close())),
    );
    return { select, tracker, sheet };
  }
  return inFight(ruleset, { party: units / 2, enemies: units / 2 }, options, play, multiplyItems);
}

export const views = atTwoSizes(
  { select: "Selecting the token that is up", tracker: "Rendering the tracker", sheet: "Opening a sheet" },
  USUAL_UNITS,
  "units",
  timeViews,
);

/** On the GM's page, which is told the odds against every unit. */
function timeAiming(ruleset: string, units: number, options: Options) {
  return inFight(ruleset, { party: 1, enemies: units - 1, casts: true }, options, async (fight: Fight) => {
    const { meter, gm } = fight;
    const caster = await fight.untilPlayerIsUp();
    const time = (label, act, prepare) => timed(meter, gm, `${label}-${units}`, act, prepare);
    const showOdds = (on) => gm.evaluate(async (value) => void (await game.settings.set("jinkei", "odds", value)), on);
    const close = async () => (await gm.$(".jk-aim")) && fight.press(gm, ".jk-aim [data-press=cancel]");
    async function reopen() {
      await close();
      await meter.table.settle();
      await fight.openAim(gm, caster);
    }

    await showOdds(false);
    const open = await time("open", () => fight.openAim(gm, caster), close);
    const centre = await time("centre", () => fight.choose(gm), reopen);
    await showOdds(true);
    // A change of a setting drops the odds that were worked out before.
    const anew = () =>
      showOdds(false)
        .then(() => showOdds(true))
        .then(reopen);
    const odds = await time("odds", () => fight.choose(gm), anew);
    if (!(await gm.textContent(".jk-odds")).trim()) throw new Error("No odds are shown.");
    return { open, centre, odds };
  });
}

export const aim = {
  appliesTo: hasBlast,
  ...atTwoSizes(
    { open: "Beginning to aim a blast", centre: "Choosing its centre", odds: "Choosing its centre, with odds" },
    USUAL_UNITS,
    "units",
    timeAiming,
  ),
};

/** The world after a few turns of a small fight, with its cards copied until there are enough. */
async function timeLoading(ruleset: string, cards: number, options: Options) {
  const world = await inFight(ruleset, { party: 4, enemies: 4 }, options, async (fight: Fight) => {
    for (let attacks = 0; attacks < 3;) if ((await fight.step()).kind === "attack") attacks++;
    return fight.meter.table.documents();
  });
  const { messages } = world;
  const newId = idMaker(3);
  const copies = Array.from({ length: cards - messages.length }, (_, n) => ({
    ...messages[n % messages.length],
    _id: newId(),
  }));
  const settings = world.settings.filter(({ key }) => key !== "jinkei.welcomed");
  return atTable(
    { ...world, settings, messages: [...copies, ...messages] },
    [GM, PLAYER],
    options,
    async (meter: Meter, _gm, player) => ({
      load: await meter.cpu(player, `${cards}`, () => meter.table.reload(player)),
    }),
  );
}

export const load = atTwoSizes({ load: "Loading a world" }, USUAL_CARDS, "cards", timeLoading);
