import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { GM, PLAYER, startStandIn } from "../tests/stand-in/server";
import { readPacks } from "../tests/stand-in/server/packs";

const { values } = parseArgs({ options: { ja: { type: "boolean" }, port: { type: "string", default: "0" } } });
const lang = values.ja ? "ja" : "en";
const systemDir = process.env.JINKEI_DIST ?? "dist/jinkei";

const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8"));
const packs = manifest.packs.filter(({ name }) => name === `battles-${lang}`);
const [{ sources }] = await readPacks(systemDir, { packs }, 13);
const [world] = sources;
world.scenes[0].active = true;
const standIn = await startStandIn({ systemDir, port: Number(values.port), world });

console.log("A development preview of Jinkei, not Foundry. Nothing is saved. Open both, the GM first:");
console.log(`  GM:     ${standIn.url(GM, { lang, smooth: true })}`);
console.log(`  Player: ${standIn.url(PLAYER, { lang, smooth: true })}`);
