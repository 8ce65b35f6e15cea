import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import manifest from "../../system.json";

/** In KB of gzipped JavaScript. */
export const START_UP_LIMIT = 250;

/** Each file counts once, though a worker asks again for what its page has. */
export const kilobytesOf = (files: string[]): number =>
  [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1024;

/** These scripts, and all that they cannot run without. */
function withImports(scripts: string[]): string[] {
  const files = new Set(scripts);
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/\b(?:from|import)\s*"(\.[^"]+\.js)"/g))
      files.add(join(dirname(file), path));
  }
  return [...files];
}

/**
 * A page that opens on a board also loads that board's rule set, so the largest is counted. A GM's page that opens on a
 * running fight starts the tactician too.
 */
export function scriptSizes(systemDir: string) {
  const all = readdirSync(systemDir, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".js"))
    .map((path) => join(systemDir, path));
  const named = manifest.esmodules.map((path) => join(systemDir, path));
  const tactician = all.filter((file) => basename(file).startsWith("tactician-"));
  const rulesetOf = (file: string) => /^(?:rules|wording)-([a-z\d]+)-/.exec(basename(file))?.[1];
  const rulesets = [...new Set(all.flatMap((file) => rulesetOf(file) ?? []))];
  const onLargestBoard = (scripts: string[]) =>
    Math.max(
      ...rulesets.map((id) => kilobytesOf(withImports([...scripts, ...all.filter((file) => rulesetOf(file) === id)]))),
    );
  return {
    empty: kilobytesOf(withImports(named)),
    onBoard: onLargestBoard(named),
    startUp: onLargestBoard([...named, ...tactician]),
    total: kilobytesOf(all),
  };
}
