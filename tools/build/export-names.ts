import { basename } from "node:path";
import type { Plugin } from "vite";

const EXPORTS = /\bexport\{([^}]*)\}/;

/** `a as b, c` as `[a, b], [c, c]`. */
const pairsIn = (list: string): string[][] =>
  list.split(",").map((entry) => {
    const [from, to = from] = entry.split(" as ");
    return [from, to];
  });

/**
 * The bundler and the minifier each name a chunk's exports, so it has `export{a as b}` a thousand times over. That
 * does not compress. This has the named chunks export each under the minifier's name.
 */
export function plainExportNames(...names: string[]): Plugin {
  return {
    name: "jinkei-export-names",
    apply: "build",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      // What `import()` gives is read by its export names, anywhere in the code.
      const isStatic = (file: string) => !chunks.some(({ dynamicImports }) => dynamicImports.includes(file));
      for (const chunk of chunks.filter(({ name, fileName }) => names.includes(name) && isStatic(fileName))) {
        const [, list] = EXPORTS.exec(chunk.code) ?? this.error(`${chunk.fileName} has no list of exports.`);
        const locals = new Map(pairsIn(list).map(([local, exported]) => [exported, local]));
        chunk.code = chunk.code.replace(EXPORTS, () => `export{${[...new Set(locals.values())].sort()}}`);
        for (const importer of chunks) {
          importer.code = importer.code.replace(/\bimport\{([^}]+)\}from"([^"]+)"/g, (whole, imported, from) => {
            if (basename(from) !== basename(chunk.fileName)) return whole;
            const renamed = pairsIn(imported).map(([exported, own]) => `${locals.get(exported)} as ${own}`);
            return `import{${renamed}}from"${from}"`;
          });
        }
      }
    },
  };
}
