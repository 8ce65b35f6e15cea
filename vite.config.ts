import { defineConfig } from "vitest/config";
import { chunks } from "./tools/build/chunks.ts";
import { plainExportNames } from "./tools/build/export-names.ts";

// Foundry stores a user's choice of sheet under its class name.
const keepNames = { class: true, function: false };

/** The tests that replace a module or a global. */
const MOCKING = ["tests/engine/stored.test.ts", "tests/limits.test.ts", "tests/fuzz/boards.test.ts"];

/** The tests that need a build or a browser, or try thousands of cases. `npm run test:unit` leaves them out. */
const SLOW = [
  "tests/browser/**/*.test.ts",
  "tests/{soak,fuzz}/*.test.ts",
  "tests/engine/threats/*.test.ts",
  "tests/engine/odds/mecha.test.ts",
  "tests/engine/rehearsal/same-rules.test.ts",
  "tests/sixth/sixth.test.ts",
  "tests/{package,release,import-rules}.test.ts",
];

export default defineConfig({
  publicDir: false,
  plugins: [chunks(), plainExportNames("engine", "system")],
  build: {
    target: "es2022",
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "jinkei.js", cssFileName: "jinkei" },
    // The notices of the libraries that are bundled.
    license: { fileName: "THIRD-PARTY.md" },
    cssMinify: true,
    minify: false,
    rolldownOptions: {
      output: { comments: false, minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true } },
    },
  },
  test: {
    testTimeout: 180_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      // Sharing a worker saves loading the engine, bundling the stand-in and starting Chromium for each file.
      {
        extends: true,
        test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [...MOCKING, ...SLOW], isolate: false },
      },
      { extends: true, test: { name: "slow", include: SLOW, exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: "alone", include: MOCKING } },
    ],
  },
});
