import { setFlagsFromString } from "node:v8";
import { readFlags, USAGE } from "../tests/soak/flags";
import { soak, type Run } from "../tests/soak/run";

// The engine is many small functions, and inlining them costs more time than a run wins back.
setFlagsFromString("--no-turbo-inlining");

let run: Run;
try {
  run = readFlags(process.argv.slice(2), console.log);
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
process.exitCode = soak(run, console.log).failed ? 1 : 0;
