import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

export default tseslint.config(
  { ignores: ["dist/", "shots/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging empty interfaces into its namespaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["src/engine/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "The engine has no clock." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are injected." }],
    },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-dynamic-delete": "off", "@typescript-eslint/no-extraneous-class": "off" },
  },
);
