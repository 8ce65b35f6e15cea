import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { build } from "vite";
import manifest from "../system.json";
import { wordsOf } from "./lang";
import { buildPacks } from "./packs";

const systemDir = process.env.JINKEI_DIST ?? "dist/jinkei";

await rm(systemDir, { recursive: true, force: true });
await build({ logLevel: "warn", build: { outDir: systemDir, emptyOutDir: false } });
for (const name of ["system.json", "templates", "assets"]) {
  await cp(name, join(systemDir, name), { recursive: true });
}
await mkdir(join(systemDir, "lang"));
for (const { lang, path } of manifest.languages) await writeFile(join(systemDir, path), JSON.stringify(wordsOf(lang)));
await buildPacks(systemDir);

const files: Record<string, Uint8Array> = {};
for (const entry of await readdir(systemDir, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isFile()) files[relative(systemDir, path).replaceAll("\\", "/")] = await readFile(path);
}
await writeFile(`${systemDir}.zip`, zipSync(files));

const kilobytes = gzipSync(await readFile(join(systemDir, "jinkei.js"))).length / 1024;
console.log(`Built ${systemDir} and ${systemDir}.zip. JavaScript: ${kilobytes.toFixed(1)} KB gzipped.`);
