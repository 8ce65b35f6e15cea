import { failureOf, messageOf, readCases, titleOf } from "../tests/cases/run";
import { fromCaller } from "./build/command";

const files = process.argv.slice(2);
let passed = 0;
let failed = 0;

function fail(line: string): void {
  console.log(`FAIL ${line}`);
  failed++;
}

function read(file: string): unknown[] {
  try {
    return readCases(fromCaller(file));
  } catch (error) {
    fail(`${file} cannot be read: ${messageOf(error)}`);
    return [];
  }
}

if (files.length === 0) fail("no files given. Usage: npm run -s cases -- FILE...");
for (const file of files) {
  read(file).forEach((entry, index) => {
    const failure = failureOf(entry);
    if (failure) fail(`${file} ${titleOf(entry, index)}: ${failure}`);
    else passed++;
  });
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
