import { watch } from "node:fs";
import { buildCode, SOURCES, SYSTEM_DIR } from "./build/system";

let building = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  try {
    await buildCode(SYSTEM_DIR);
    console.log(`Built ${SYSTEM_DIR} at ${new Date().toLocaleTimeString()}. Reload Foundry's page.`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}

/** One save is often several events. */
function changed(): void {
  clearTimeout(timer);
  timer = setTimeout(() => (building = building.then(rebuild)), 100);
}

// An editor may save by replacing a file, which ends a watch on the file itself.
watch(".", (_event, name) => name && SOURCES.includes(name) && changed());
for (const name of SOURCES) watch(name, { recursive: true }, changed);
console.log(`Watching ${SOURCES.join(", ")}. Ctrl+C stops.`);
changed();
