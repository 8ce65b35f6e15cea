import { pathToFileURL } from "node:url";
import { build } from "vite";

// tsx renames each closure as it is made, which would be timed too. So the engine is compiled as it is for shipping.
await build({
  configFile: false,
  logLevel: "error",
  build: { ssr: "tools/bench/report.ts", target: "es2022", outDir: "dist", emptyOutDir: false },
});
await import(pathToFileURL("dist/report.js").href);
