import { same } from "../../../engine/basics/change";
import type { Battle } from "../../../engine/core/battle";
import { JOBS, type Question, type Reply } from "./jobs";

const reply = (message: Reply): void => postMessage(message);

let latest: Battle | undefined;

/** Each message is a fresh copy, but boards and distances are remembered by the very object of their layout. */
function recognised(battle: Battle): Battle {
  const { layout, rules } = latest ?? battle;
  return (latest = {
    ...battle,
    layout: same(layout, battle.layout) ? layout : battle.layout,
    rules: same(rules, battle.rules) ? rules : battle.rules,
  });
}

onmessage = ({
  data: {
    id,
    job,
    values: [battle, ...values],
  },
}: MessageEvent<Question>) => {
  try {
    reply({ id, result: Reflect.apply(JOBS[job], null, [recognised(battle), ...values]) });
  } catch (fault) {
    reply({ id, fault });
  }
};
