import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { fightOn, playOne, seed, send } from "./play.ts";

/** The releases that have a saved world, the oldest first. */
export const RELEASES = readdirSync(import.meta.dirname)
  .flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? [])
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/** Each fight has its Combat's id, how it stood when it was saved, and how before each of its last actions. */
export function savedWorld(release) {
  const { fights, ...world } = JSON.parse(readFileSync(new URL(`${release}.json`, import.meta.url), "utf8"));
  return { fights, world };
}

/**
 * Answers the open prompt, plays on, and then undoes its way back into the saved history. A later release may add to
 * the API's shapes, so they are matched and not compared.
 */
export async function playOn(page, { combat, now, past }, orders) {
  expect(await fightOn(page, combat)).toMatchObject(now);
  await seed(page, 1);
  expect(await playOne(page, combat)).toMatchObject({ type: "answer", action: past.at(-1).action });
  for (let count = 1; count < orders; count++) await playOne(page, combat);
  expect(await fightOn(page, combat)).not.toMatchObject(now);
  for (const { action, before } of past.toReversed()) {
    await send(page, combat, { type: "undo", action, later: true });
    expect(await fightOn(page, combat)).toMatchObject(before);
  }
}
