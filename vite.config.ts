import { defineConfig } from "vitest/config";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "jinkei.js", cssFileName: "jinkei" },
    // Foundry stores a user's choice of sheet under its class name.
    rolldownOptions: { output: { keepNames: true, minify: true } },
  },
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
