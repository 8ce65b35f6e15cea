// Times each job at a quarter of its limit and at the limit. Work that grows in step with its input takes four times as long.
import { BOARD_JOBS } from "./sizes/boards";
import { INPUT_JOBS } from "./sizes/inputs";

Object.assign(globalThis, { game: { i18n: { format: String, localize: String } } });
// Every browser that Foundry runs in has this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
};

/** CPU time, which other programs disturb less than the clock. */
function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const only = new RegExp(process.argv[2] ?? "");
const row = (name, ...cells) => console.log(name.padEnd(28), ...cells.map((cell) => cell.padStart(10)));
row("", "quarter ms", "limit ms", "times");
for (const { name, prepare } of [...BOARD_JOBS, ...INPUT_JOBS].filter(({ name }) => only.test(name))) {
  try {
    prepare(1 / 4)();
    const [quarter, whole] = [milliseconds(prepare(1 / 4)), milliseconds(prepare(1))];
    row(name, quarter.toFixed(0), whole.toFixed(0), (whole / quarter).toFixed(1));
  } catch (error) {
    console.error(name, error);
    process.exitCode = 1;
  }
}
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
