import { rm, writeFile } from "node:fs/promises";
import { buildPacks } from "./build/packs";
import { scriptSizes } from "./build/size";
import { buildCode, SYSTEM_DIR, zipOf } from "./build/system";

await rm(SYSTEM_DIR, { recursive: true, force: true });
await buildCode(SYSTEM_DIR);
await buildPacks(SYSTEM_DIR);
await writeFile(`${SYSTEM_DIR}.zip`, await zipOf(SYSTEM_DIR));

const { empty, onBoard, startUp, total } = scriptSizes(SYSTEM_DIR);
const kb = (size: number) => `${size.toFixed(1)} KB`;
console.log(`Built ${SYSTEM_DIR} and ${SYSTEM_DIR}.zip.`);
const lighter = `${kb(onBoard)} without the tactician, ${kb(empty)} with no board`;
console.log(`JavaScript, gzipped: ${kb(startUp)} at start-up (${lighter}), ${kb(total)} in all.`);
