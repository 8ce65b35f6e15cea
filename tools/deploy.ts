import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { command, fromCaller } from "./build/command";
import { SYSTEM_DIR } from "./build/system";

/** People name the user data folder, or the Data inside it. */
function dataIn(folder: string): string {
  const data = existsSync(join(folder, "Data")) ? join(folder, "Data") : folder;
  if (basename(data) !== "Data" || !existsSync(data))
    throw new Error(`${folder} holds no folder called Data. Foundry shows the right one as its User Data Path.`);
  return data;
}

/** Only a link or an earlier build is replaced, since anything else may be someone's work. */
function clear(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return;
  if (found.isSymbolicLink()) return unlinkSync(target);
  if (!existsSync(join(target, "jinkei.js")) || existsSync(join(target, "package.json")))
    throw new Error(`${target} is not a built Jinkei, so it was left as it is. Move it away first.`);
  rmSync(target, { recursive: true });
}

await command("npm run deploy -- FOUNDRY_USER_DATA_FOLDER [--link]", async () => {
  const { values, positionals } = parseArgs({ options: { link: { type: "boolean" } }, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("Name Foundry's user data folder, in quotes if it has spaces.");
  const systems = join(dataIn(fromCaller(positionals[0])), "systems");
  const [built, target] = [realpathSync(SYSTEM_DIR), join(systems, "jinkei")];
  mkdirSync(systems, { recursive: true });
  clear(target);
  // On Windows a junction needs no administrator.
  if (values.link) symlinkSync(built, target, "junction");
  else cpSync(built, target, { recursive: true });
  console.log(`${values.link ? "Linked" : "Copied"} Jinkei to ${target}. Restart Foundry.`);
});
