import { MAX_PARTS } from "../../../../engine/boards/hex/part-limit";
import { cutOff } from "../../../../engine/boards/hex/parts";
import { partId } from "../../../../engine/core/unit";
import { dataAt, type Value } from "../../../forms/input";
import { confirmDeletion } from "../../../forms/view";
import { deletion } from "../../../host/compat";
import { notify, t } from "../../../host/language";
import { everyToken } from "../../../host/world";
import { dataOf } from "../../../state/models/model";
import { removesMarker } from "../../../ui/sheets/lingering";
import { MONSTER_FIELDS, MonsterModel, PART_STATS } from "../actors";
import { partUnits } from "../fighter";
import { offerLootOf } from "../loot/referee";
import { partsIn, strikeId, type Part } from "../parts";
import { sw25Reader } from "../reader";
import { statName } from "./ability-config";
import { SwFighterSheet } from "./fighter-sheet";
import { lootView, shardChanges } from "./loot-views";
import { abilitySummary, bearerSection, partRow, weaknessSection } from "./monster-views";
import { layoutCells, namesOf } from "./part-layout";

/** Foundry's grid types from this one on are hexes in columns. */
const FIRST_COLUMNAR = 4;

/** The actor's own tokens whose parts have been drawn together. */
function shiftedTokens(actor: Actor): TokenDocument[] {
  return everyToken().filter((token) => token.flags.jinkei?.stance && token.actor?.uuid === actor.uuid);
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
      offerLoot(this: MonsterSheet) {
        this.editor.run(() => offerLootOf(this.actor));
      },
      endPartEffect(this: MonsterSheet, _event: Event, target: HTMLElement) {
        const [part, index] = [dataAt(target, "part"), Number(dataAt(target, "index"))];
        if (removesMarker(this.actor, sw25Reader.partEffects?.(this.actor)[part]?.[index], partId("", part))) return;
        this.editor.removeRow(`system.parts.${part}.lingering`, index);
      },
    },
  };

  protected override readonly itemTypes = ["ability"];
  #chosen = "";

  get #system(): MonsterModel {
    return dataOf(this.actor, MonsterModel);
  }

  override save(path: string, value: Value): void {
    const [, field] = /^system\.shards\.(\w+)$/.exec(path) ?? [];
    if (!field) return super.save(path, value);
    this.editor.update(() => shardChanges(this.#system, { ...this.#system.shards, [field]: value }));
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
    const part = { ...structuredClone(MONSTER_FIELDS.parts.element.initial), strike, ...numbers };
    return this.actor.update({ [`system.parts.${this.#chosen}`]: part });
  }

  protected override view() {
    const system = this.#system;
    const stats = [["fortitude", "willpower", "magic", "initiative", "movement", "reputation", "weakPoint"]];
    const common = this.context(["fight", "parts", "loot", "state", "notes"], stats);
    const units = partUnits(this.unit, system);
    const parts = units.map(({ part }) => part);
    const chosen = this.#chosenIn(parts);
    const flat = (game.scenes.viewed?.grid.type ?? 0) >= FIRST_COLUMNAR;
    const apart = cutOff(parts);
    const context = {
      ...common,
      pools: common.pools.slice(2),
      lists: common.lists
        .filter(({ type, rows }) => rows.length || type === "spell" || type === "feat")
        .map((list) => ({
          ...list,
          rows: list.rows.map((row) => ({ ...row, summary: abilitySummary(system, parts, row) })),
        })),
      parts: units.map(({ part, unit }) => ({
        ...partRow(part, unit, common.refusals[strikeId(part)]),
        chosen: part === chosen,
      })),
      partStats: PART_STATS.map(statName),
      loot: lootView(system),
      weakness: weaknessSection(system),
      layout: chosen && { flat, cells: layoutCells(parts, chosen, flat), chosen: chosen.name },
      shifted: shiftedTokens(this.actor).length > 0,
      apart: apart.length ? t("JINKEI.sw25.sheet.split", { parts: namesOf(apart) }) : "",
      bearers: chosen && this.actor.items.size ? bearerSection(system, parts) : null,
    };
    return { template: "sheets/sw25/fighter", context };
  }
}
