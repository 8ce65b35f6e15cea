import { runCompiled } from "./build/compiled";

await runCompiled("tools/bench/report.ts");
