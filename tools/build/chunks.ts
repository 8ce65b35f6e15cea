import { basename, dirname, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";

export const CHUNK_DIR = "chunks";

const source = (path: string): string => normalizePath(resolve("src", path));

const LOADER = source("foundry/host/chunks.ts");
const RULESET_LOADER = source("foundry/host/rulesets.ts");
const METRIC_BOARD = source("engine/boards/mixed/build.ts");
const METRIC_BOARD_LOADER = source("engine/rulesets/metric-board.ts");
const REGISTRY = source("engine/rulesets/registry.ts");
const RULESET_INDEX = /\/src\/engine\/rulesets\/(\w+)\/index\.ts$/;
const AS_CHUNK = "?chunk";

/** What a worker can load too: it needs neither Foundry nor a page. */
const isPortable = (id: string): boolean =>
  id === RULESET_LOADER || /\/src\/(engine|interchange)\/|\/node_modules\/(valibot|fflate)\//.test(id);

/** Anything else stays with the engine though only one rule set uses it, or the odds might load that rule set for it. */
const mayBeOwn = (id: string): boolean => /\/src\/engine\/(rulesets|boards)\//.test(id);

/** The engine's registry imports every rule set, which suits Node. A page gets the names of their chunks instead. */
function lazyRegistry(code: string): string {
  const lazy = code
    .replace(/^import \{ (\w+) \} from "\.\/\1";$/gm, `import $1 from "./$1/index.ts${AS_CHUNK}";`)
    .replace(/(?<=^export const RULESETS\b[^=]*= )\{[^}]*\}/m, "onFirstUse($&)");
  if (!lazy.includes("onFirstUse")) throw new Error(`${REGISTRY} must list the rule sets in RULESETS.`);
  return `import { onFirstUse } from "${RULESET_LOADER}";\n${lazy}`;
}

/** The last lines of a rule set's index, which hand it to the page. */
function providing(ruleset: string): string {
  const own = `import { provide } from "${RULESET_LOADER}"; provide(${ruleset});`;
  if (ruleset !== "dxsrs") return own;
  const imports = `import { provideBoardOf } from "${METRIC_BOARD_LOADER}"; import { boardOf } from "${METRIC_BOARD}";`;
  return `${imports} provideBoardOf(boardOf); ${own}`;
}

/** A page can start with a rule set's wording of abilities, and with the tactician, so `size.ts` has to find them. */
function countedName(modules: string[]): string | undefined {
  if (modules.some((id) => /\/ui\/(proposal\/strip|tactician\/worker)\.ts$/.test(id))) return "tactician";
  const [ruleset] = modules.flatMap((id) => /\/rulesets\/(\w+)\/sheets\/ability-config\.ts$/.exec(id)?.[1] ?? []);
  return ruleset && `wording-${ruleset}`;
}

/** The chunk of each module that is not left to the bundler: the start-up chunks, and one for each rule set. */
function assignChunks(entry: string, modules: string[], importsOf: (id: string) => readonly string[]) {
  const reachedFrom = (start: string) => {
    const reached = new Set([start]);
    for (const id of reached) importsOf(id).forEach((each) => reached.add(each));
    return reached;
  };
  const names = new Map<string, string>();
  for (const index of modules) {
    const [, ruleset] = RULESET_INDEX.exec(index) ?? [];
    if (!ruleset) continue;
    for (const id of reachedFrom(index)) names.set(id, names.has(id) || !mayBeOwn(id) ? "engine" : `rules-${ruleset}`);
  }
  for (const id of reachedFrom(entry)) names.set(id, isPortable(id) ? "engine" : "system");
  return names.set(LOADER, "loader");
}

/**
 * Splits the system at each `import()`. Every chunk finds the others from its own address, so any prefix or origin
 * serves. No chunk imports the entry file: a host may redirect it or add a query, and it would then run twice.
 */
export function chunks(): Plugin {
  let names = new Map<string, string>();
  let entry: string;
  let loader: string;

  return {
    name: "jinkei-chunks",
    apply: "build",
    enforce: "pre",

    outputOptions: (options) => ({
      ...options,
      chunkFileNames: ({ moduleIds }) => `${CHUNK_DIR}/${countedName(moduleIds) ?? "[name]"}-[hash].js`,
      codeSplitting: {
        // A group takes along whatever it imports that no earlier group has.
        groups: ["loader", "engine", "system", "rules"].map((group) => ({
          debugName: group,
          name: (id) => (names.get(id)?.startsWith(group) ? names.get(id) : null),
        })),
      },
    }),

    buildStart({ input }) {
      [entry] = Object.values(input).map((file) => normalizePath(resolve(file)));
      loader = this.emitFile({ type: "chunk", id: LOADER, name: "loader", preserveSignature: "strict" });
    },

    resolveId(path, importer = "") {
      const target = normalizePath(resolve(dirname(importer), path)).replace(/(\.ts)?$/, ".ts");
      return target === METRIC_BOARD && !RULESET_INDEX.test(importer) ? METRIC_BOARD_LOADER : null;
    },

    load(id) {
      if (!id.endsWith(AS_CHUNK)) return null;
      const module = id.slice(0, -AS_CHUNK.length);
      this.emitFile({ type: "chunk", id: module, preserveSignature: false });
      return `export default "./CHUNK:${Buffer.from(module).toString("hex")}";`;
    },

    transform(code, id) {
      if (id === REGISTRY) return { code: lazyRegistry(code), map: null };
      const [, ruleset] = RULESET_INDEX.exec(id) ?? [];
      return ruleset ? { code: code + providing(ruleset), map: null } : null;
    },

    buildEnd() {
      names = assignChunks(entry, [...this.getModuleIds()], (id) => this.getModuleInfo(id)?.importedIds ?? []);
    },

    renderChunk(code, { name, fileName, imports, dynamicImports }, _options, { chunks: all }) {
      if (name.startsWith("rules-") && imports.length !== 1)
        throw new Error(`runChunkNow needs ${name} to import only the engine, not ${imports.join(", ")}.`);
      const fromLoader = `from "./${basename(this.getFileName(loader))}";`;
      let built = code.replace(/CHUNK:([\da-f]+)/g, (_whole, hex) => {
        const module = Buffer.from(hex, "hex").toString();
        const holder = Object.values(all).find(({ moduleIds }) => moduleIds.includes(module));
        return basename(holder?.fileName ?? this.error(`No chunk holds ${module}.`));
      });
      if (dynamicImports.length) {
        built = built.replace(/\bimport\((?=["`]\.\/)/g, "$$$$chunk(");
        built += `\nimport { importChunk as $$chunk } ${fromLoader}`;
      }
      if (name === "engine") {
        // Before its own code, which may read a rule set as it loads.
        const self = `import * as $$engine from "./${basename(fileName)}";`;
        built = `${self}import { shareEngine as $$share } ${fromLoader}$$share($$engine);${built}`;
      }
      return { code: built, map: null };
    },
  };
}
