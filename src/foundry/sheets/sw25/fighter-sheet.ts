import { BLANK_EFFECT } from "../../../engine/battle/ability";
import type { Fighter } from "../../../engine/rulesets/sw25/fighter";
import { AbilityModel } from "../../data/ability";
import { sortedItems } from "../../data/model";
import { fighterOf } from "../../data/sw25/fighter";
import { t } from "../../language";
import { abilityRefusals } from "../../play/actions";
import { counterPoolViews, counterRows, poolView } from "../counters";
import { FighterSheet } from "../fighter-sheet";
import { fieldsOf } from "../form/fields";
import { itemRows } from "../item-rows";
import { lingeringRows } from "../lingering";
import { statusViews } from "../unit-views";
import { armourSummary } from "./gear-sheets";
import { changesOf, statCell } from "./stat-views";
import { sw25Statuses, sw25Vocabulary } from "./vocabulary";

/** What each list of abilities starts a new one as. */
const BLANKS: Record<string, object> = {
  feat: { timing: "always", range: "self" },
  spell: {
    ...{ timing: "main", attack: "spell", range: "metres", max: 30 },
    costs: [{ pool: "mp", formula: "5", raise: false }],
    effects: [{ ...BLANK_EFFECT, formula: "@magic", attribute: "magic" }],
    traits: { rated: true, shape: "shot", resistance: "halve" },
  },
};

function listOf({ type, system }: Item): string {
  if (!(system instanceof AbilityModel)) return type;
  return system.attack === "spell" ? "spell" : "feat";
}

/** A character's sheet, and all that a monster's has in common with it. */
export class SwFighterSheet extends FighterSheet {
  protected readonly ruleset = "sw25";
  protected readonly itemTypes = ["sw25Weapon", "sw25Armour", "ability"];

  protected override newItem(list: string) {
    const name = t("JINKEI.sheet.newItem", { kind: t(`JINKEI.sw25.sheet.item.${list}`) });
    const blank = BLANKS[list];
    return blank ? { name, type: "ability", system: { ruleset: this.ruleset, ...blank } } : { name, type: list };
  }

  protected get unit(): Fighter {
    const unit = fighterOf(this.actor);
    if (!unit) throw new Error(`${this.actor.uuid} is not a Sword World actor.`);
    return unit;
  }

  protected context(tabs: string[], stats: string[][]) {
    const { actor, unit } = this;
    const words = sw25Vocabulary();
    const refusals = this.isEditable ? abilityRefusals(actor) : {};
    const lists = ["sw25Weapon", "spell", "feat", "sw25Armour"].map((type) => {
      const items = sortedItems(actor).filter((item) => listOf(item) === type);
      const heading = t(`JINKEI.sw25.sheet.items.${type}`);
      return itemRows({ type, heading, items, summary: armourSummary }, words, refusals);
    });
    const statuses = statusViews(unit, sw25Statuses(), (id) => t(`JINKEI.sw25.sheet.state.${id}`));
    const carrier = fieldsOf("system", unit).switch("carrier", t("JINKEI.sw25.sheet.carrier"), 12);
    const pools = unit.pools
      .slice(0, 2)
      .map((pool) => poolView(`system.${pool.id}`, t(`JINKEI.pool.${pool.id}`), pool));
    return {
      ...this.pages(tabs, (id) => (id === "parts" ? t("JINKEI.sw25.sheet.parts") : t(`JINKEI.sheet.tab.${id}`))),
      ...{ lists, statuses, refusals },
      pools: [...pools, ...counterPoolViews(actor)],
      marks: statuses.filter(({ active }) => active),
      stats: stats.map((row) => row.map((id) => statCell(unit, id))),
      changes: changesOf(unit),
      lingering: lingeringRows(actor, words),
      counters: counterRows(actor),
      riding: { id: "riding", heading: t("JINKEI.sw25.sheet.riding"), fields: [carrier] },
    };
  }

  protected view(): { template: string; context: object } {
    const stats = [
      ["accuracy", "damage", "evasion", "protection", "movement"],
      ["magic", "fortitude", "willpower", "initiative", "lore"],
    ];
    return { template: "sheets/sw25/fighter", context: this.context(["fight", "state", "notes"], stats) };
  }
}
