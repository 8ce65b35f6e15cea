import { durationName } from "../../../engine/battle/lingering";
import { WEAKNESSES, type Fighter } from "../../../engine/rulesets/sw25/fighter";
import { abilityProblems } from "../../../engine/rulesets/sw25/problems";
import { deletion } from "../../compat";
import { sortedItems } from "../../data/model";
import { MonsterModel, PART_STATS } from "../../data/sw25/actors";
import { partUnits } from "../../data/sw25/fighter";
import { bearerOf, EVERY_PART, partsIn, strikeId, strikesOf, type Part } from "../../data/sw25/parts";
import { notify, say, t } from "../../language";
import { poolView } from "../counters";
import { choices, fieldsOf, when, withNone } from "../form/fields";
import { dataAt } from "../form/input";
import type { Section } from "../form/section";
import { confirmDeletion, signed } from "../form/view";
import { SwFighterSheet } from "./fighter-sheet";
import { cutOff, layoutCells, MAX_PARTS, namesOf } from "./part-layout";
import { statCell } from "./stat-views";
import { kindName } from "./traits";
import { statName, sw25Vocabulary } from "./vocabulary";

/** Foundry's grid types from this one on are hexes in columns. */
const FIRST_COLUMNAR = 4;

/** The actor's own tokens whose parts have been drawn together. */
function shiftedTokens(actor: Actor): TokenDocument[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.filter((token) => token.flags.jinkei?.stance && token.actor?.uuid === actor.uuid);
}

function partRow(part: Part, unit: Fighter, refusal?: string) {
  const named = (field: string) => t("JINKEI.sw25.sheet.fieldOf", { part: part.name, field });
  const [strike] = strikesOf(part);
  const words = sw25Vocabulary();
  return {
    ...part,
    lost: part.hp.value <= 0,
    pools: (["hp", "mp"] as const).map((id) => poolView(`${part.path}.${id}`, named(t(`JINKEI.pool.${id}`)), part[id])),
    cells: PART_STATS.map((id) => ({
      ...statCell(unit, id),
      name: `${part.path}.stats.${id}`,
      label: named(statName(id)),
    })),
    strikeLabel: named(t("JINKEI.sw25.sheet.strike")),
    attack: strike && { id: strikeId(part), name: strike.name, refusal },
    problems: strike ? abilityProblems(strike, unit).map((problem) => say(problem)) : [],
    effects: (part.id ? part.lingering : []).map(({ source, stat, amount, until, rounds }) => {
      const lasts = say(durationName({ duration: until, rounds }, words));
      return `${say(source)}${stat && `: ${statName(stat)} ${signed(amount)}`} (${lasts})`;
    }),
    fields: [
      fieldsOf(part.path, part).text("part", t("JINKEI.sheet.name"), 5, part.name),
      fieldsOf(part.path, part).count("range", t("JINKEI.sw25.sheet.range"), 4),
      fieldsOf(part.path, part).switch("core", t("JINKEI.sw25.sheet.core"), 3),
    ],
  };
}

function weaknessSection({ weakness }: MonsterModel): Section {
  const field = fieldsOf("system.weakness", weakness);
  const kinds = choices(WEAKNESSES, (id) =>
    id === "accuracy" ? statName(id) : t("JINKEI.sw25.sheet.damageOf", { kind: kindName(id) }),
  );
  const fields = [
    field.choice("to", t("JINKEI.sw25.sheet.weakTo"), withNone(kinds), 6),
    ...when(weakness.to !== "", field.number("amount", t("JINKEI.sheet.ability.amount"))),
  ];
  return { id: "weakness", heading: t("JINKEI.sw25.sheet.weakness"), fields };
}

function bearerSection(system: MonsterModel, parts: Part[]): Section {
  const bearers = [...parts, { id: EVERY_PART, name: t("JINKEI.sw25.sheet.everyPart") }];
  const list = bearers.map(({ id, name }) => ({ id, label: name }));
  const fields = sortedItems(system.parent).map(({ id, name }) =>
    fieldsOf("system.bearers", { [`${id}`]: bearerOf(system, `${id}`) }).choice(`${id}`, name, list),
  );
  return { id: "bearers", heading: t("JINKEI.sw25.sheet.bearers"), fields };
}

export class MonsterSheet extends SwFighterSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 640 },
    actions: {
      addPart(this: MonsterSheet) {
        this.editor.run(() => this.#addPart());
      },
      async removePart(this: MonsterSheet, _event: Event, target: HTMLElement) {
        const id = dataAt(target, "part");
        const parts = partsIn(this.#system);
        if (!this.#allows(parts.filter((part) => part.id !== id))) return;
        if (!(await confirmDeletion(parts.find((part) => part.id === id)?.name ?? ""))) return;
        this.editor.update(() => deletion("system.parts", id));
      },
      choosePart(this: MonsterSheet, _event: Event, target: HTMLElement) {
        this.#chosen = dataAt(target, "part");
        void this.render();
      },
      layPart(this: MonsterSheet, _event: Event, target: HTMLElement) {
        const hex = { q: Number(dataAt(target, "q")), r: Number(dataAt(target, "r")) };
        const chosen = this.#chosenIn(partsIn(this.#system))?.id;
        this.#lay((part) => (part.id === chosen ? { ...part, ...hex } : part));
      },
      turnParts(this: MonsterSheet) {
        this.#lay((part) => ({ ...part, q: -part.r, r: part.q + part.r }));
      },
      restoreParts(this: MonsterSheet) {
        this.editor.run(async () => {
          for (const token of shiftedTokens(this.actor)) await token.update({ flags: { jinkei: { stance: "" } } });
          void this.render();
        });
      },
      endPartEffect(this: MonsterSheet, _event: Event, target: HTMLElement) {
        this.editor.removeRow(`system.parts.${dataAt(target, "part")}.lingering`, Number(dataAt(target, "index")));
      },
    },
  };

  protected override readonly itemTypes = ["ability"];
  #chosen = "";

  get #system(): MonsterModel {
    const { system, uuid } = this.actor;
    if (!(system instanceof MonsterModel)) throw new Error(`${uuid} is not a Sword World monster.`);
    return system;
  }

  /** The part that a click in the editor moves. The first stays in the middle, under the token. */
  #chosenIn(parts: Part[]): Part | undefined {
    return parts.slice(1).find(({ id }) => id === this.#chosen) ?? parts[1];
  }

  /** A layout that came in broken can still be mended a part at a time. */
  #allows(parts: Part[]): boolean {
    const before = cutOff(partsIn(this.#system)).map(({ id }) => id);
    const apart = cutOff(parts).filter(({ id }) => !before.includes(id));
    if (apart.length) notify("error", t("JINKEI.sw25.sheet.wouldSplit", { parts: namesOf(apart) }));
    return !apart.length;
  }

  #lay(move: (part: Part) => Part): void {
    this.editor.run(() => {
      const parts = partsIn(this.#system).map(move);
      const offsets = parts.slice(1).map(({ path, q, r }) => [path, { q, r }]);
      return this.#allows(parts) && this.actor.update(Object.fromEntries(offsets));
    });
  }

  #addPart(): unknown {
    const parts = partsIn(this.#system);
    if (parts.length >= MAX_PARTS) return notify("error", t("JINKEI.sw25.sheet.tooManyParts", { max: MAX_PARTS }));
    const { hp, mp, strike, stats } = this.#system.toObject();
    const { accuracy, evasion, protection } = stats;
    this.#chosen = `p${1 + Math.max(1, ...parts.map(({ id }) => Number(id.slice(1)) || 0))}`;
    const numbers = {
      hp: { ...hp, value: hp.max },
      mp: { ...mp, value: mp.max },
      stats: { accuracy, evasion, protection },
    };
    const part = { part: "", core: false, strike, range: 0, lingering: [], q: 0, r: 0, ...numbers };
    return this.actor.update({ [`system.parts.${this.#chosen}`]: part });
  }

  protected override view() {
    const system = this.#system;
    const stats = [["fortitude", "willpower", "magic", "initiative", "movement", "reputation", "weakPoint"]];
    const common = this.context(["fight", "parts", "state", "notes"], stats);
    const units = partUnits(this.unit, system);
    const parts = units.map(({ part }) => part);
    const chosen = this.#chosenIn(parts);
    const flat = (game.scenes.viewed?.grid.type ?? 0) >= FIRST_COLUMNAR;
    const apart = cutOff(parts);
    const context = {
      ...common,
      pools: common.pools.slice(2),
      lists: common.lists.filter(({ type, rows }) => rows.length || type === "spell" || type === "feat"),
      parts: units.map(({ part, unit }) => ({
        ...partRow(part, unit, common.refusals[strikeId(part)]),
        chosen: part === chosen,
      })),
      partStats: PART_STATS.map(statName),
      weakness: weaknessSection(system),
      layout: chosen && { flat, cells: layoutCells(parts, chosen, flat), chosen: chosen.name },
      shifted: shiftedTokens(this.actor).length > 0,
      apart: apart.length ? t("JINKEI.sw25.sheet.split", { parts: namesOf(apart) }) : "",
      bearers: chosen && this.actor.items.size ? bearerSection(system, parts) : null,
    };
    return { template: "sheets/sw25/fighter", context };
  }
}
