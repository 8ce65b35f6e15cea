import { mkdir, rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { LEGS } from "../tests/browser/tour";
import { blemishesIn } from "../tests/browser/tour/blemishes";
import { openTour } from "../tests/browser/tour/tour";
import { command } from "./build/command";

const CHOICES = { only: Object.keys(LEGS), lang: ["en", "ja"], theme: ["light", "dark"] };
const SHEET = { width: 1900, height: 1560 };

function chosen() {
  const options = { only: { type: "string" }, lang: { type: "string" }, theme: { type: "string" } } as const;
  const { values } = parseArgs({ options: { ...options, match: { type: "string", default: "" } } });
  const [legs, langs, themes] = Object.entries(CHOICES).map(([flag, all]) => {
    const wanted = values[flag]?.split(",") ?? all;
    const unknown = wanted.find((each) => !all.includes(each));
    if (unknown) throw new Error(`--${flag} has no "${unknown}". It takes any of ${all.join(",")}.`);
    return all.filter((each) => wanted.includes(each));
  });
  return { legs, langs, themes, match: new RegExp(values.match) };
}

/** Runs in the page. Scrolls each list that is too long by a screenful, and says whether any moved. */
function scrollOn(selector: string): boolean {
  const lists = [...document.querySelectorAll(`:is(${selector}) :is(.jk-page, .window-content)`)];
  return lists.some((list) => list.scrollTop + 8 < (list.scrollBy(0, list.clientHeight - 40), list.scrollTop));
}

/** Lays the pictures side by side, on as many pages as they need. */
async function contactSheets(browser, shots: { name: string; png: Buffer }[], stem: string) {
  const page = await browser.newPage({ viewport: SHEET });
  for (let number = 1, left = shots; left.length; number++) {
    const figures = left.map(
      ({ name, png }) => `<p>${name}<br><img src="data:image/png;base64,${png.toString("base64")}">`,
    );
    await page.setContent(`<style>body { display: flex; flex-wrap: wrap; gap: 4px 8px; margin: 0; background: #999 }
      p { margin: 0; font: 12px sans-serif } img { max-width: 940px }</style>${figures.join("")}`);
    const bottoms = await page.$$eval("p", (all) => all.map((each) => each.offsetTop + each.offsetHeight));
    const fitting = bottoms.filter((bottom) => bottom <= SHEET.height);
    await page.screenshot({ path: `${stem}-${number}.png`, clip: { x: 0, y: 0, ...SHEET, height: fitting.at(-1) } });
    left = left.slice(fitting.length);
  }
  await page.close();
}

await command("npm run shots -- [--only LEG,…] [--match REGEXP] [--lang en,ja] [--theme light,dark]", async () => {
  const { legs, langs, themes, match } = chosen();
  const errors = [];
  for (const lang of langs) {
    const piles = Object.fromEntries([...themes, "boards"].map((pile) => [pile, []]));
    let leg: string;
    await rm(`shots/${lang}/sheets`, { recursive: true, force: true });
    await mkdir(`shots/${lang}/sheets`, { recursive: true });

    async function look(screen: string, page, selector?: string) {
      const name = `${leg}-${screen}`;
      if (!match.test(name)) return;
      for (const blemish of selector ? await page.evaluate(blemishesIn, selector) : [])
        console.log(lang, name, blemish);
      const clip = selector && (await page.locator(selector).last().boundingBox());
      for (let part = ""; ; part += "+") {
        // The canvas has no theme.
        for (const theme of selector ? themes : themes.slice(-1)) {
          await page.evaluate((each) => (document.body.className = `theme-${each}`), theme);
          const png = await page.screenshot({
            path: `shots/${lang}/${name}${part}.${theme}.png`,
            ...(clip && { clip }),
          });
          piles[selector ? theme : "boards"].push({ name: name + part, png });
        }
        if (!selector || !(await page.evaluate(scrollOn, selector))) return;
      }
    }

    const tour = await openTour(lang, look);
    try {
      for (leg of legs)
        await LEGS[leg](tour).catch(async (error) => {
          tour.table.errors.push(`${lang} ${leg}: ${error.stack}`);
          await tour.gm.page.screenshot({ path: `shots/${lang}/${leg}-stopped.png` });
          await tour.gm.clear();
        });
      for (const [pile, shots] of Object.entries(piles))
        await contactSheets(tour.gm.page.context().browser(), shots, `shots/${lang}/sheets/${pile}`);
    } finally {
      await tour.table.close();
    }
    errors.push(...tour.table.errors);
  }
  if (errors.length) throw new Error(errors.join("\n"));
});
