import { blast, cpu } from "./blasts";
import { building } from "./building";
import { bytes, bytes300, click } from "./commands";
import { approach, crowd, log } from "./crowds";
import { propose } from "./proposals";
import { wall } from "./strokes";
import { aim, load, views } from "./waits";

/** Each has `rows`, and `measure`, which gives one rule set's figure for each row. See docs/benchmark.md. */
export const SCENARIOS = {
  bytes,
  bytes300,
  click,
  blast,
  cpu,
  wall,
  views,
  aim,
  load,
  propose,
  building,
  crowd,
  approach,
  log,
};
