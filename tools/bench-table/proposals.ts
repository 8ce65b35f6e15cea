import { sampleAdventure } from "../../packs/battles/adventure";
import { BATTLES } from "../../packs/battles/index";
import { added } from "../../src/engine/basics/sum";
import { farCorner } from "../../src/engine/boards/common/geometry";
import { newLayout } from "../../src/engine/boards/editing/presets";
import { boundsOf } from "../../src/engine/boards/registry";
import { GM } from "../../tests/stand-in/server";
import { worldOf } from "../preview/world";
import { GAMES, idMaker } from "./armies";
import { atTable, median, type Meter, type Options } from "./meter";

const SIDE = 60;
const UNITS = 100;
const GRIDS = { dxsrs: "square", sw25: "hex", mecha: "facing" };
const SAMPLE_ORDERS = 20;
const LARGE_ORDERS = 6;

interface Times {
  /** For each proposal, the worker's milliseconds for its plans and their odds. */
  thoughts: number[];
  /** The longest that the page itself was busy while a proposal was made and drawn. */
  longestTask: number;
}

/** In the page. Sends an order, and marks that moment in the trace. */
async function sendMarked(order): Promise<void> {
  performance.mark("sent");
  const reply = await game.system.api.send(order, { force: true });
  if (!reply.ok) throw new Error(reply.reason);
}

/** In the page. Marks what the strip shows, and gives the first order of its proposal, or answers for the GM. */
async function nextOrder() {
  performance.mark(document.querySelector(".jk-proposal[data-kind=plan]") ? "planned" : "other");
  const { api } = game.system;
  const unit = canvas.tokens.controlled[0]?.id;
  const [proposal] = [...(await api.propose({ unit })), ...(await api.propose())];
  const [prompt] = api.battle().prompts;
  const answer = prompt && { type: "answer", action: prompt.action, prompt: prompt.id, choice: prompt.choices[0].id };
  return proposal?.orders[0] ?? answer;
}

/** For each order after which the strip showed a plan, the CPU time of the tasks in between. */
function timesIn(events): Times {
  const tasksOn = (thread: RegExp) => {
    const threads = events.filter(({ name, args }) => name === "thread_name" && thread.test(args.name));
    const isOnIt = ({ pid, tid }) => threads.some((each) => each.pid === pid && each.tid === tid);
    return events.filter((event) => event.name === "ThreadControllerImpl::RunTask" && isOnIt(event));
  };
  const marks = events.filter(({ name }) => ["sent", "planned", "other"].includes(name)).sort((a, b) => a.ts - b.ts);
  const spans = marks.flatMap(({ name, ts }, at) => (name === "planned" ? { from: marks[at - 1].ts, to: ts } : []));
  const msInEach = (tasks): number[][] =>
    spans.map(({ from, to }) => tasks.flatMap(({ ts, tdur = 0 }) => (ts > from && ts < to ? tdur / 1000 : [])));
  return {
    thoughts: msInEach(tasksOn(/^DedicatedWorker/)).map(added),
    longestTask: Math.max(...msInEach(tasksOn(/^CrRendererMain/)).flat()),
  };
}

/** Plays so many orders of a fight by proposals, on a page that has just loaded, with only the GM at the table. */
function timeFight(world, orders: number, options: Options): Promise<Times> {
  return atTable(world, [GM], options, async ({ table }: Meter, gm) => {
    await gm.evaluate(async () => {
      let seed = 1;
      CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      for (const key of ["turnBar", "proposals"]) await game.settings.set("jinkei", key, true);
    });
    // The tactician practises until the page is quiet, as it does while a GM sets a fight up.
    await gm.evaluate(() => void Hooks.callAll("jinkei.battleChanged"));
    await table.settle();
    const browser = gm.context().browser();
    await browser.startTracing(gm, { categories: ["toplevel", "blink.user_timing"] });
    let trace: Buffer;
    try {
      for (let sent = 0, order = { type: "start" }; order && sent < orders; sent++) {
        await gm.evaluate(sendMarked, order);
        await table.settle();
        order = await gm.evaluate(nextOrder);
      }
    } finally {
      trace = await browser.stopTracing();
    }
    return timesIn(JSON.parse(trace.toString()).traceEvents);
  });
}

function sampleWorld(index: number) {
  const adventure = sampleAdventure("en");
  const scene = { ...adventure.scenes[index], active: true };
  return { ...adventure, scenes: [scene], combats: adventure.combats.filter((combat) => combat.scene === scene._id) };
}

/** Half of the units on each side, scattered over the whole board. */
function largeWorld(ruleset: string) {
  const { shooter, enemy } = GAMES[ruleset];
  const newId = idMaker();
  const cast = Array.from({ length: UNITS }, (_, n) => {
    const at = (n * 1237) % (SIDE * SIDE);
    return [n % 2 ? enemy : shooter, `a:${at % SIDE},${Math.floor(at / SIDE)}`, { _id: newId(), actorLink: false }];
  });
  const layout = newLayout(GRIDS[ruleset], { ruleset, columns: SIDE, rows: SIDE });
  const world = worldOf("en", [{ name: "Field", layout, cast, combat: "ready" }]);
  const { x: width, y: height } = farCorner(boundsOf(layout));
  Object.assign(world.scenes[0], { width: Math.ceil(width), height: Math.ceil(height) });
  return world;
}

export const propose = {
  rows: {
    usual: { what: "A proposal in the samples, median", unit: " ms", floor: 100 },
    slowest: { what: "A proposal in the samples, slowest", unit: " ms", floor: 100 },
    large: { what: `A proposal on ${SIDE}×${SIDE} with ${UNITS} units, slowest`, unit: " ms", floor: 1000 },
    task: { what: "The page's longest task meanwhile, in the samples", unit: " ms" },
    largeTask: { what: `The page's longest task meanwhile, on ${SIDE}×${SIDE}`, unit: " ms" },
  },
  async measure(ruleset: string, options: Options) {
    const samples: Times[] = [];
    for (const [index, { layout }] of BATTLES.entries()) {
      if (layout("en").ruleset === ruleset) samples.push(await timeFight(sampleWorld(index), SAMPLE_ORDERS, options));
    }
    const thoughts = samples.flatMap((each) => each.thoughts);
    const large = ruleset in GRIDS ? await timeFight(largeWorld(ruleset), LARGE_ORDERS, options) : undefined;
    return {
      usual: median(thoughts),
      slowest: Math.max(...thoughts),
      task: Math.max(...samples.map((each) => each.longestTask)),
      large: large ? Math.max(...large.thoughts) : 0,
      largeTask: large?.longestTask ?? 0,
    };
  },
};
