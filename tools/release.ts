import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { command } from "./build/command";
import { SYSTEM_DIR, zipOf } from "./build/system";

function addressOf(file: string, base: string): string {
  const url = URL.parse(base);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password)
    throw new Error(`"${base}" is not the http or https address of a folder, with no query or password.`);
  return `${url.href.replace(/\/*$/, "/")}${file}`;
}

await command("npm run release -- BASE_URL [--zip-url URL] [--tag vVERSION]", async () => {
  const options = { "zip-url": { type: "string" }, tag: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("Give the address of the folder that will serve the release.");
  if (values.tag !== undefined && values.tag !== `v${version}`)
    throw new Error(`The tag is ${values.tag}, but package.json has version ${version}.`);

  const [base] = positionals;
  const zip = `jinkei-${version}.zip`;
  const addresses = { manifest: addressOf("system.json", base), download: addressOf(zip, values["zip-url"] ?? base) };
  const built = JSON.parse(await readFile(join(SYSTEM_DIR, "system.json"), "utf8"));
  const manifest = Buffer.from(`${JSON.stringify({ ...built, version, ...addresses }, null, 2)}\n`);

  const folder = `${SYSTEM_DIR}-release`;
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  await writeFile(join(folder, "system.json"), manifest);
  // Foundry looks for updates at the address in the copy that it installed.
  await writeFile(join(folder, zip), await zipOf(SYSTEM_DIR, { "system.json": manifest }));
  console.log(`Serve ${join(folder, "system.json")} at ${addresses.manifest}`);
  console.log(`Serve ${join(folder, zip)} at ${addresses.download}`);
});
