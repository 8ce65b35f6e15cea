import { parseArgs } from "node:util";
import { GM, PLAYER, startStandIn } from "../tests/stand-in/server";
import { sampleStages } from "./preview/stages";
import { worldOf } from "./preview/world";

const { values } = parseArgs({ options: { ja: { type: "boolean" }, port: { type: "string", default: "0" } } });
const lang = values.ja ? "ja" : "en";

const systemDir = process.env.JINKEI_DIST ?? "dist/jinkei";
const standIn = await startStandIn({ systemDir, port: Number(values.port), world: worldOf(lang, sampleStages(lang)) });

console.log("A development preview of Jinkei, not Foundry. Nothing is saved. Open both, the GM first:");
console.log(`  GM:     ${standIn.url(GM, { lang, smooth: true })}`);
console.log(`  Player: ${standIn.url(PLAYER, { lang, smooth: true })}`);
