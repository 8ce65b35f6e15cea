import { readFlags, USAGE } from "../tests/soak/flags";
import { soak, type Run } from "../tests/soak/run";

let run: Run;
try {
  run = readFlags(process.argv.slice(2), console.log);
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
process.exitCode = soak(run, console.log).failed ? 1 : 0;
