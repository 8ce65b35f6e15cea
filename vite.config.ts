import { defineConfig } from "vitest/config";

// Foundry stores a user's choice of sheet under its class name.
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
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
    include: ["tests/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
