import { runCompiled } from "./build/compiled";

await runCompiled("tests/soak/command.ts");
