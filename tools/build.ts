import { rm, writeFile } from "node:fs/promises";
import { buildPacks } from "./build/packs";
import { buildCode, scriptKilobytes, SYSTEM_DIR, zipOf } from "./build/system";

await rm(SYSTEM_DIR, { recursive: true, force: true });
await buildCode(SYSTEM_DIR);
await buildPacks(SYSTEM_DIR);
await writeFile(`${SYSTEM_DIR}.zip`, await zipOf(SYSTEM_DIR));

const kilobytes = (await scriptKilobytes(SYSTEM_DIR)).toFixed(1);
console.log(`Built ${SYSTEM_DIR} and ${SYSTEM_DIR}.zip. JavaScript: ${kilobytes} KB gzipped.`);
