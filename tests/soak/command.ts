import { setFlagsFromString } from "node:v8";
import { readFlags, USAGE } from "./flags";
import { soak, type Run } from "./run";

// The engine is many small functions, and inlining them costs more time than a run wins back.
setFlagsFromString("--no-turbo-inlining");

function main(): number {
  let run: Run;
  try {
    run = readFlags(process.argv.slice(2), console.log);
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    return 2;
  }
  return soak(run, console.log).failed ? 1 : 0;
}

process.exitCode = main();
