import { undoAll } from "./tour.ts";

const WINDOW = "#jinkei-rehearsal";

/** A rehearsal's results, a change beside them, and one fight stepped through. */
export async function rehearsal({ gm, goTo }) {
  const untilShown = (selector) => gm.page.waitForSelector(`${WINDOW} ${selector}`, { timeout: 120_000 });
  /** The first estimate shows all that the last does. */
  async function cancelAfter(selector) {
    await untilShown(selector);
    await gm.page.evaluate((button) => document.querySelector(button)?.click(), `${WINDOW} [data-action=cancel]`);
    await gm.run(() => {});
  }

  await goTo("abstract");
  await undoAll(gm);
  await gm.tracker("[data-press=rehearse]");
  await cancelAfter(".jk-win");
  await gm.see("results", WINDOW);

  await gm.click(`${WINDOW} [data-action=oneMore]`);
  await cancelAfter('[data-run="1"] .jk-win');
  await gm.see("change", WINDOW);

  await gm.click(`${WINDOW} [data-fight=worst] >> nth=0`);
  await untilShown("[data-scrub]:focus");
  await gm.press("End");
  await gm.see("replay", WINDOW);
  await gm.clear();
}
