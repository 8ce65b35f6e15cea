import { BATTLES } from "../../../packs/battles/index.ts";
import { forceDice } from "../table.ts";
import { WINDOW } from "./tour.ts";

const CARD = "#chat .chat-message:last-child";
const has = async ({ page }, selector) => (await page.locator(selector).count()) > 0;

/** Who attacks whom, by their places in the battle's cast, and where the attacker is dragged. */
const PLAYS = {
  square: [1, 4, "3,1"],
  sugoroku: [1, 4, "dock"],
  block: [1, 4],
  ranks: [1, 5, "party-2"],
  mixed: [1, 4],
  hex: [1, 6, "4,6"],
  facing: [0, 4, "5,4"],
  abstract: [0, 3, "party-backup"],
  angelfall: [2, 5, "partyFront"],
  formation: [1, 5, "party-back"],
};

/** Presses on through the fight until this unit's panel is up with its turn to take. */
async function playUpTo(gm, token, see) {
  for (let step = 0; step < 20; step++) {
    await gm.run((name) => void canvas.scene.tokens.getName(name).object.control({ releaseOthers: true }), token);
    const { up, opening } = await gm.page.evaluate((name) => {
      const { id } = canvas.scene.tokens.getName(name);
      return {
        up: !!document.querySelector(`#combat .jk-turn[data-unit="${id}"] .jk-left`),
        opening: document.querySelector("#combat [aria-current=step]")?.textContent,
      };
    }, token);
    if (up) return;
    await see(step, opening);
    const presses = [
      "[data-pass-all]",
      ".jk-prompt:not(.jk-optional) [data-choice]:last-child",
      ".jk-tracker-foot .jk-primary",
      ".jk-turn [data-button]:not(.jk-refused)",
    ];
    for (const press of presses) {
      if (!(await has(gm, `#combat ${press}`))) continue;
      await gm.click(`#combat ${press} >> nth=0`);
      break;
    }
  }
  throw new Error(`${token} never came up.`);
}

/** The tracker in each phase, the overlays, the aim, and the questions and card of one attack. */
async function fight(key, { gm, goTo, player, withPlayer }) {
  const tokens = await goTo(key);
  const [attacker, target, place] = [tokens[PLAYS[key][0]], tokens[PLAYS[key][1]], PLAYS[key][2]];
  await gm.tab("combat");
  if (key === "square") await gm.see("unstarted", "#combat");
  if (key === "facing" || key === "abstract") await forceDice(gm.page, [1], 100);
  await gm.click("#combat [data-press=start]");
  const phases = new Set();
  await playUpTo(gm, attacker, async (step, phase) => {
    if (!phases.has(phase)) await gm.see(`opening-${step}`, "#combat");
    phases.add(phase);
  });

  await gm.hover(key === "hex" ? tokens[7] : target);
  await gm.see("move");
  await gm.see("turn", "#combat");
  if (place) {
    await gm.drag(attacker, place, { drop: false });
    await gm.see("route");
    await gm.press("Escape");
    await gm.page.mouse.up();
  }
  await gm.press("Shift+V");
  await gm.hover(attacker);
  await gm.see("threats");
  await gm.press("Shift+V");

  await gm.clickToken(attacker, { clickCount: 2 });
  await gm.see("sheet", WINDOW);
  await gm.click(".application [data-item-id] [data-action=use] >> nth=0");
  await gm.see("targets", ".jk-aim");
  await gm.clickToken(target);
  await gm.see("aim");
  await gm.see("aimed", ".jk-aim");
  await gm.click(".jk-aim [data-press=confirm]");
  await gm.closeSheets();
  if (await has(gm, ".jk-asking")) {
    await gm.see("question", ".jk-asking");
    await gm.see("asking", "#combat");
  }
  for (let asked = 0; asked < 6 && (await has(gm, ".jk-asking")); asked++) await gm.press("Shift+P");
  await gm.tab("chat");
  await gm.see("card", CARD);
  if (key !== "square") return;

  await gm.click(`${CARD} [data-amend] >> nth=0`);
  await gm.see("amend", "dialog");
  await gm.clear();
  await gm.click(`${CARD} [data-press=undo]`);
  await gm.see("undone", CARD);
  await gm.tracker("[data-press=end]");
  await gm.see("ending", "dialog");
  await gm.click("dialog [data-action=yes]");
  await gm.see("over", "#combat");
}

export const FIGHTS = Object.fromEntries(BATTLES.map(({ key }) => [key, (tour) => fight(key, tour)]));
