import { readdirSync } from "node:fs";

const rulesets = readdirSync(new URL("src/engine/rulesets", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** A rule set's code is in folders named for it: its rules, its data models, its sheets. */
const folderOf = (id) => `^src/.+/${id}/`;

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** Imports point one way: foundry → interchange → engine. Imports of types count too. */
export default {
  forbidden: [
    forbid("engine-stands-alone", { path: "^src/engine/" }, { path: "^src/", pathNot: "^src/engine/" }),
    forbid(
      "interchange-imports-only-engine",
      { path: "^src/interchange/" },
      { path: "^src/", pathNot: "^src/(engine|interchange)/" },
    ),
    ...rulesets.map((id) =>
      forbid(
        `no-other-rule-set-imports-${id}`,
        { path: folderOf(`(${rulesets.join("|")})`), pathNot: folderOf(id) },
        { path: folderOf(id) },
      ),
    ),
    // Otherwise one rule set could reach another through a shared file.
    forbid(
      "engine-finds-rule-sets-in-the-registry",
      { path: "^src/engine/", pathNot: "^src/engine/rulesets/" },
      { path: "^src/engine/rulesets/[^/]+/" },
    ),
    forbid("product-imports-no-tests-or-tools", { path: "^src/" }, { pathNot: "^(src|styles)/|(^|/)node_modules/" }),
    // Foundry supplies PIXI and Handlebars at run time, so they must not be bundled.
    forbid(
      "product-imports-only-its-dependencies",
      { path: "^src/" },
      { dependencyTypes: ["core", "npm-dev", "npm-no-pkg"] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
