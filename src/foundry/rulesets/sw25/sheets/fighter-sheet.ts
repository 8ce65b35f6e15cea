import { BLANK_EFFECT } from "../../../../engine/core/ability";
import type { Fighter } from "../../../../engine/rulesets/sw25/unit";
import { controlsOf } from "../../../forms/controls";
import { ROW_ACTIONS } from "../../../forms/section";
import type { View } from "../../../forms/view";
import { t } from "../../../host/language";
import { AbilityModel } from "../../../state/models/ability";
import { dataOf } from "../../../state/models/model";
import { FighterSheet } from "../../../ui/sheets/fighter-sheet";
import { listedSummary } from "../../../ui/wording/status-summary";
import { standingSection, statusViews, unitViews } from "../../../ui/sheets/unit-views";
import { CHARACTER_FIELDS, SwCharacterModel } from "../actors";
import { fighterOf } from "../fighter";
import { sw25Settings, sw25Statuses } from "../settings";
import { abilitySheetConfig } from "./ability-config";
import { classesView, classLists } from "./class-views";
import { armourSummary } from "./gear-sheets";
import { changesOf, statCell } from "./stat-views";

/** What each list of abilities starts a new one as. */
const BLANKS: Record<string, object> = {
  feat: { timing: "always", range: "self" },
  spell: {
    timing: "main",
    attack: "spell",
    range: "metres",
    max: 30,
    costs: [{ pool: "mp", formula: "5", raise: false }],
    effects: [{ ...BLANK_EFFECT, formula: "@magic", attribute: "magic" }],
    traits: { rated: true, shape: "shot", resistance: "halve" },
  },
};

/** With more counters than this, such as an alchemist's cards, they all move from the head to the first tab. */
const COUNTERS_IN_HEAD = 2;

function listOf({ type, system }: Item): string {
  if (!(system instanceof AbilityModel)) return type;
  return system.attack === "spell" || system.traits.spellLevel ? "spell" : "feat";
}

/** A character's sheet, and all that a monster's has in common with it. */
export class SwFighterSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: object = { actions: ROW_ACTIONS };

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
    const config = abilitySheetConfig();
    const heading = (list: string) => t(`JINKEI.sw25.sheet.items.${list}`);
    const carrier = controlsOf("system", CHARACTER_FIELDS, unit)("carrier");
    return {
      ...this.pages(tabs, {
        parts: t("JINKEI.sw25.sheet.parts"),
        loot: t("JINKEI.loot.title"),
        classes: t("JINKEI.classes.tab"),
      }),
      ...this.lists(["sw25Weapon", "spell", "feat", "sw25Armour"], {
        config,
        heading,
        listOf,
        summary: armourSummary,
      }),
      ...unitViews(actor, config),
      ...statusViews(
        unit,
        sw25Statuses(),
        (id) => listedSummary(sw25Settings.current().statuses, id, config) ?? t(`JINKEI.sw25.sheet.state.${id}`),
      ),
      stats: stats.map((row) => row.map((id) => statCell(unit, id))),
      changes: changesOf(unit),
      riding: { id: "riding", heading: t("JINKEI.sw25.sheet.riding"), fields: [carrier] },
    };
  }

  /** The lists that rows are added to. */
  sections() {
    return classLists();
  }

  protected view(): View {
    const stats = [
      ["accuracy", "damage", "evasion", "protection", "movement"],
      ["magic", "fortitude", "willpower", "initiative", "lore"],
    ];
    const rollsOwnDefence = this.unit.standing.roll === "ask";
    const standing = standingSection([controlsOf("system", CHARACTER_FIELDS, { rollsOwnDefence })("rollsOwnDefence")]);
    const shared = this.context(["fight", "classes", "state", "notes"], stats);
    const training = shared.page === "classes" && classesView(dataOf(this.actor, SwCharacterModel), this.unit);
    const counted = shared.counters.length;
    const supplies = counted > COUNTERS_IN_HEAD ? shared.pools.slice(-counted) : [];
    const pools = shared.pools.filter((pool) => !supplies.includes(pool));
    const lists = shared.lists.map((list) => ({ ...list, byLevel: list.type === "spell" }));
    const context = { ...shared, lists, standing, training, pools, supplies };
    return { template: "sheets/sw25/fighter", context };
  }
}
