import { inFight, type Fight } from "./fight";
import type { Options } from "./meter";
import { atTwoSizes, timed } from "./two-sizes";

const USUAL_UNITS = 30;
const USUAL_COMMANDS = 20;

/** Runs a step of the script API in a page, and fails if it is refused. */
async function must(page, step, value?) {
  const reply = await page.evaluate(step, value);
  if (!reply.ok) throw new Error(reply.reason);
  return reply;
}

/** What the GM does to many units at once, and what a macro reads of them. All is timed on the GM's page. */
function timeCrowd(ruleset: string, units: number, options: Options) {
  return inFight(ruleset, { party: units / 2, enemies: units / 2 }, options, async (fight: Fight) => {
    const { meter, gm } = fight;
    const once = (label, act) => meter.cpu(gm, `${label}-${units}`, act);
    const time = (label, act, prepare?) => timed(meter, gm, `${label}-${units}`, act, prepare);
    const up = await fight.untilPlayerIsUp();

    await gm.evaluate(async () => void (await game.settings.set("jinkei", "turnBar", true)));
    const bar = await time(
      "bar",
      () => gm.evaluate((id) => void canvas.tokens.get(id).control(), up),
      () => gm.evaluate(() => void canvas.tokens.releaseAll()),
    );
    await gm.waitForSelector(".jk-bar .jk-slot");
    const read = await time("read", () =>
      gm.evaluate((id) => void [game.system.api.battle(), game.system.api.options(id)], up),
    );

    const rehearse = await once("rehearse", async () => {
      await gm.dispatchEvent("#combat [data-press=rehearse]", "click");
      await gm.dispatchEvent("#jinkei-rehearsal [data-action=cancel]", "click");
    });
    await gm.evaluate(async () => void (await foundry.applications.instances.get("jinkei-rehearsal").close()));

    const tokens = await gm.evaluateHandle(() => canvas.scene.tokens.filter(({ name }) => name.startsWith("Enemy")));
    const hurt = (all) =>
      game.system.api.byHand({ type: "applyAmount", as: "damage", amount: 99, targets: all.map(({ uuid }) => uuid) });
    const damage = await once("damage", () => must(gm, hurt, tokens));
    if ((await fight.hurt()) < units / 2) throw new Error("Not every enemy was hurt.");

    const check = await once("check", () =>
      must(
        gm,
        async (all) => {
          const { api } = game.system;
          const actors = all.slice(0, (2 * all.length) / 3).map(({ actor }) => actor);
          const asked = await api.askCheck({ actors, check: api.checks(actors[0])[0].id, target: 7 });
          return asked.ok ? api.answerCheck(asked.id, actors) : asked;
        },
        tokens,
      ),
    );

    await must(gm, () => game.system.api.send({ type: "end" }));
    await meter.table.settle();
    const preview = await once("preview", async () => {
      await gm.dispatchEvent("#combat [data-press=intermission]", "click");
      await gm.dispatchEvent("#jinkei-intermission [data-kind^=rest] >> nth=-1", "click");
    });
    await gm.evaluate(async () => void (await foundry.applications.instances.get("jinkei-intermission").close()));
    const sleep = (all) =>
      game.system.api.rest(
        game.system.api.rests().at(-1).id,
        all.map(({ actor }) => actor),
      );
    const rest = await once("rest", () => must(gm, sleep, tokens));
    return { bar, read, rehearse, damage, check, preview, rest };
  });
}

export const crowd = atTwoSizes(
  {
    bar: "Selecting a token, with the turn bar",
    read: "api.battle and api.options",
    rehearse: "Opening Rehearse",
    damage: "Damage by hand to half",
    check: "A check by a third",
    preview: "Previewing a rest",
    rest: "A rest for half",
  },
  USUAL_UNITS,
  "units",
  timeCrowd,
);

/** The first enemy is a few steps beyond the weapon's reach. */
function timeApproach(ruleset: string, units: number, options: Options) {
  function shorten({ actors }) {
    for (const { system } of actors.flatMap(({ items }) => items).filter(({ name }) => name === "Rifle"))
      system.max = 5;
  }
  async function play(fight: Fight) {
    const { meter, player } = fight;
    const up = await fight.untilPlayerIsUp();
    async function reopen() {
      if (await player.$(".jk-aim")) await fight.press(player, ".jk-aim [data-press=cancel]");
      await meter.table.settle();
      await fight.openAim(player, up);
    }
    const point = () => player.dispatchEvent(".jk-prospects .jk-refused >> nth=0", "pointerenter");
    const places = await timed(meter, player, `${units}`, point, reopen);
    if (!(await player.$("[data-vantage]"))) throw new Error("No place to attack from is shown.");
    return { places };
  }
  return inFight(ruleset, { party: 1, enemies: units - 1 }, options, play, shorten);
}

export const approach = {
  appliesTo: (ruleset: string) => ruleset === "dxsrs",
  ...atTwoSizes({ places: "Finding places to attack from" }, USUAL_UNITS, "units", timeApproach),
};

function timeLog(ruleset: string, commands: number, options: Options) {
  return inFight(ruleset, { party: 4, enemies: 4 }, options, async (fight: Fight) => {
    for (let sent = 0; sent < commands; sent++) await fight.step();
    const { meter, player } = fight;
    const write = () => player.evaluate(async () => (await game.system.api.exportLog()).content.length);
    return { log: await timed(meter, player, `${commands}`, write) };
  });
}

export const log = atTwoSizes({ log: "Exporting the log" }, USUAL_COMMANDS, "commands", timeLog);
