import { ARCHER } from "../../tests/interchange/fixtures";
import { GM } from "../../tests/stand-in/server";
import { atTable, type Meter, type Options } from "./meter";
import { atTwoSizes, timed } from "./two-sizes";

const USUAL_ABILITIES = 30;
const IMPORT = "#jinkei-import";

const times = <T>(count: number, make: (n: number) => T): T[] => Array.from({ length: count }, (_, n) => make(n + 1));

/** Spells that a sorcerer of level 15 knows all of. */
const libraryOf = (abilities: number): string =>
  times(abilities, (n) =>
    [
      `ability: Spell ${n}`,
      "ruleset: sw25",
      "timing: main",
      "attack: spell",
      "range: sight",
      `costs: { pool: mp, formula: ${1 + (n % 9)} }`,
      `traits: { school: ソーサラー, spellLevel: ${1 + (n % 15)} }`,
      `effects: { type: damage, formula: ${1 + (n % 4)}d6+${n % 7}, attribute: magic }`,
    ].join("\n"),
  ).join("\n\n");

const paletteOf = (lines: number): string =>
  times(lines, (n) => (n % 5 ? `2d6+{v${n - (n % 5) + 5}} Roll ${n}` : `//v${n}=${n % 9}`)).join("\n");

const press = (page, selector: string) => page.dispatchEvent(`${selector} >> nth=0`, "click");

async function closeWindows(page): Promise<void> {
  await page.evaluate(async () => {
    const open = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    await Promise.all(open.map((each) => each.close({ animate: false })));
  });
}

/** From an empty world: a library, a character who draws on it, and that character's sheet and palette. */
function timeBuilding(_ruleset: string, abilities: number, options: Options) {
  return atTable({}, [GM], options, async (meter: Meter, gm) => {
    const once = (label, act) => meter.cpu(gm, `${label}-${abilities}`, act);
    const time = (label, act, prepare?) => timed(meter, gm, `${label}-${abilities}`, act, prepare);
    async function importFile(label: string, text: string) {
      await closeWindows(gm);
      await press(gm, "#actors .jk-open-import");
      await meter.table.settle();
      const preview = await once(`${label}-preview`, async () => {
        await gm.setInputFiles(`${IMPORT} [type=file]`, {
          name: "a.txt",
          mimeType: "text/plain",
          buffer: Buffer.from(text),
        });
        await gm.waitForSelector(`${IMPORT} .jk-entry`);
      });
      return preview + (await once(label, () => press(gm, `${IMPORT} [data-action=confirm]`)));
    }

    await press(gm, "#sidebar-tabs [data-tab=actors]");
    const library = await importFile("library", libraryOf(abilities));
    const sheet = { ...ARCHER, level: "15", lvSor: "15", chatPalette: "" };
    const character = await importFile("character", JSON.stringify(sheet));
    const actor = await gm.evaluateHandle(() => game.actors.contents[0]);
    await actor.evaluate((own) => game.system.api.giveSpells(own));
    const known = await actor.evaluate((own) => own.items.size);
    if (known < abilities) throw new Error(`The character has ${known} items, from a library of ${abilities}.`);
    await closeWindows(gm);
    const text = await time("text", () => actor.evaluate((own) => game.system.api.exportText(own.items.contents)));

    await actor.evaluate(
      async (own, palette) => void (await own.update({ system: { palette } })),
      paletteOf(5 * abilities),
    );
    const openSheet = () => actor.evaluate(async (own) => void (await own.sheet.render({ force: true })));
    const afresh = () => closeWindows(gm).then(openSheet);
    const patterns = await time("patterns", () => press(gm, "[data-type=spell] [data-action=createItem]"), afresh);
    const pattern = await once("pattern", () => press(gm, ".jk-patterns li:nth-child(2) button"));
    const palette = await time("palette", () => press(gm, "[data-action=openPalette]"), afresh);
    const line = await time("line", () => press(gm, ".jk-chat-palette [data-line]"));
    if (!(await gm.textContent("#chat .chat-log")).includes("Roll 1")) throw new Error("The line was not rolled.");
    return { library, character, text, patterns, pattern, palette, line };
  });
}

export const building = {
  appliesTo: (ruleset: string) => ruleset === "sw25",
  ...atTwoSizes(
    {
      library: "Importing a library",
      character: "Importing a character",
      text: "Writing the text form",
      patterns: "Opening the patterns",
      pattern: "Adding a pattern",
      palette: "Opening the chat palette",
      line: "Rolling one of its lines",
    },
    USUAL_ABILITIES,
    "abilities",
    timeBuilding,
  ),
};
