import { readdirSync, readFileSync } from "node:fs";
import { EFFECT_FIELDS } from "../../src/engine/battle/ability";
import type { Battle, Order } from "../../src/engine/battle/battle";
import { commonOrder } from "../../src/engine/battle/orders";
import * as angelfall from "../../src/engine/rulesets/angelfall/perform";
import { EFFECTS as ANGELFALL } from "../../src/engine/rulesets/angelfall/problems";
import { EFFECTS as DQ } from "../../src/engine/rulesets/dq/abilities";
import * as dq from "../../src/engine/rulesets/dq/perform";
import * as dxsrs from "../../src/engine/rulesets/dxsrs/perform";
import * as mecha from "../../src/engine/rulesets/mecha/perform";
import { EFFECTS as MECHA } from "../../src/engine/rulesets/mecha/problems";
import { BREAKS, DEEDS } from "../../src/engine/rulesets/mecha/state";
import { EFFECTS as SW25 } from "../../src/engine/rulesets/sw25/fighter";
import * as sw25 from "../../src/engine/rulesets/sw25/perform";
import { wordsOf } from "../../tools/lang";

const PERFORMERS = { dxsrs, sw25, mecha, angelfall, dq };
const EFFECTS = {
  dxsrs: Object.keys(EFFECT_FIELDS),
  sw25: SW25,
  mecha: ["damage", ...MECHA],
  angelfall: ANGELFALL,
  dq: DQ,
};

/** The line that shows on a card that an effect has landed. An effect with no entry here is never reached. */
const LANDED = {
  damage: /line\.(damage|life)$/,
  heal: /line\.pool$/,
  revive: /line\.(revived|getsUp)$/,
  setStatus: /line\.(status|toppled)$/,
  clearStatus: /line\.statusEnds$/,
  modifier: /line\.modifier$/,
  move: /line\.grant$/,
  extraAttack: /line\.extraAttack$/,
  extraTurn: /line\.extraTurn$/,
  reroll: /line\.checkChanged$/,
  setDie: /line\.checkChanged$/,
  negate: /line\.(negated|damageNegated)$/,
};

const typesOf = ({ options }): string[] => options.flatMap(({ entries: { type } }) => type.options ?? type.literal);

const keysOf = (words, prefix = ""): string[] =>
  Object.entries(words).flatMap(([name, each]) =>
    typeof each === "string" ? prefix + name : keysOf(each, `${prefix}${name}.`),
  );

/** The wording of every prompt, less that of the window and the card round it. */
function promptKeys(): string[] {
  const folder = new URL("../../src/foundry/", import.meta.url);
  const files = [folder, new URL("../../templates/", import.meta.url)].flatMap((root) =>
    readdirSync(root, { recursive: true }).flatMap((file) => (/\.(ts|hbs)$/.test(file) ? new URL(file, root) : [])),
  );
  const frame = new Set(files.flatMap((file) => readFileSync(file, "utf8").match(/JINKEI\.prompt\.\w+/g) ?? []));
  // Those who are not asked read this in its place.
  frame.add("JINKEI.prompt.awaited");
  return keysOf(wordsOf("en")).filter((key) => /\.(prompt|offer)\./.test(key) && !frame.has(key));
}

/** All that the engine can be asked, can ask, and can do, by its own lists. */
function everything(): string[] {
  return [
    ...typesOf(commonOrder).map((type) => `command ${type}`),
    ...Object.entries(PERFORMERS).flatMap(([id, { orderSchema }]) => [
      ...typesOf(orderSchema).map((type) => `command ${id} ${type}`),
      ...EFFECTS[id].map((type) => `effect ${id} ${type}`),
    ]),
    ...[...DEEDS, ...BREAKS].map((kind) => `command mecha ${kind}`),
    ...promptKeys().map((key) => `prompt ${key}`),
  ];
}

export class Coverage {
  readonly reached = new Set<string>();
  commands = 0;

  /** An order that has just been carried out. */
  add({ ruleset, units, log }: Battle, order: Order): void {
    const { reached } = this;
    this.commands++;
    reached.add(`command ${order.type}`).add(`command ${ruleset} ${order.type}`);
    if (order.type === "undo") return;
    const { command, answers, prompts, lines } = log.at(-1);
    for (const { question, formula, choices } of prompts) {
      for (const words of [question, formula, ...choices.map(({ label }) => label)])
        reached.add(`prompt ${words?.key}`);
    }
    for (const { text } of lines) reached.add(`line ${text.key}`);

    const named = [command.order.ability, ...answers.map(({ choice }) => choice)].filter(Boolean);
    const used = Object.values(units).flatMap(({ abilities }) => abilities.filter(({ id }) => named.includes(id)));
    for (const { type } of used.flatMap(({ effects }) => effects)) {
      if (lines.some(({ text }) => LANDED[type]?.test(text.key))) reached.add(`effect ${ruleset} ${type}`);
    }
    // The mecha game's charges, grapples and breaks are named by an ability or a choice, and not by a type of order.
    if (ruleset !== "mecha") return;
    for (const id of named) reached.add(`command mecha ${id.split(":")[0]}`);
    if (used.some(({ id, weapon }) => weapon && id === command.order.ability)) reached.add("command mecha attack");
  }

  unreached(): string[] {
    return [...new Set(everything())].filter((each) => !this.reached.has(each));
  }
}
