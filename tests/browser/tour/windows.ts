import { ARCHER, ccfolia, COURIER, TABLE, udonarium, uvtt } from "../../interchange/fixtures.ts";
import { CARD, WINDOW } from "./tour.ts";

/** Every window in the system's settings. */
export async function settings({ gm }) {
  await gm.clear();
  await gm.tab("settings");
  for (const key of await gm.page.evaluate(() => [...game.settings.menus.keys()])) {
    await gm.click(`#settings [data-key="${key}"]`);
    await gm.see(key.replace(/^jinkei\.|Menu$/g, ""), WINDOW);
    await gm.clear();
  }
}

export async function imports({ gm }) {
  await gm.tab("actors");
  const files = {
    "sheets.json": JSON.stringify(ARCHER),
    "ccfolia.json": ccfolia(COURIER),
    "udonarium.xml": udonarium(),
    "powers.tsv": TABLE,
    "map.dd2vtt": uvtt(),
    "broken.json": "{",
  };
  for (const [name, text] of Object.entries(files)) {
    await gm.click("#actors .jk-open-import");
    await gm.page.setInputFiles(`${WINDOW} [type=file]`, { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await gm.page.waitForSelector(`${WINDOW} :text("${name}")`);
    await gm.see(name.split(".")[0], WINDOW);
    await gm.clear();
  }
}

export async function chat({ world, gm }) {
  await gm.tab("chat");
  await gm.see("welcome", "#chat .chat-message:has(.jk-welcome)");
  for (const [name, line] of Object.entries({ roll: "2D6+3>=10 Spot / 探索", secret: "S3D6" })) {
    await gm.page.fill("#chat-message", line);
    await gm.press("Enter");
    await gm.see(name, CARD);
  }
  const { _id } = world.actors.find(({ type }) => type === "sw25Character");
  await gm.run(async (id) => void (await game.actors.get(id).sheet.render({ force: true })), _id);
  await gm.click("[data-action=openPalette]");
  const palette = ".application:has(.jk-chat-palette)";
  await gm.see("palette", palette);
  await gm.click(`${palette} [data-action=toggleEditing]`);
  await gm.see("palette-editing", palette);
  await gm.click(`${palette} [data-action=close]`);
  await gm.click("[data-action=deleteItem] >> nth=0");
  await gm.see("delete", "dialog");
  await gm.clear();
}

export async function selfCheck({ gm }) {
  await gm.tab("settings");
  await gm.click('[data-key="jinkei.selfCheckMenu"]');
  await gm.page.click("#jinkei-self-check [data-action=run]");
  await gm.page.waitForSelector("#jinkei-self-check textarea", { timeout: 120_000 });
  await gm.see("report", "#jinkei-self-check");
  await gm.clear();
}
