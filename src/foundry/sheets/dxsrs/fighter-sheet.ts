import { FLYING, STANDINGS } from "../../../engine/battle/unit";
import { TOPICS } from "../../../engine/rulesets/dxsrs/fighter";
import { CharacterModel, NpcModel } from "../../data/dxsrs/actors";
import { fighterOf } from "../../data/dxsrs/fighter";
import { ArmourModel } from "../../data/dxsrs/gear";
import { currentRules } from "../../data/dxsrs/settings";
import { sortedItems } from "../../data/model";
import { t } from "../../language";
import { abilityRefusals } from "../../play/actions";
import { allStatuses } from "../../settings/statuses";
import { counterPoolViews, counterRows, poolView } from "../counters";
import { FighterSheet } from "../fighter-sheet";
import { choices, fieldsOf } from "../form/fields";
import { itemRows } from "../item-rows";
import { lingeringRows } from "../lingering";
import { statusViews } from "../unit-views";
import { armourSummary } from "./gear-sheets";
import { defenceRows, statusSummary, statViews } from "./stat-views";
import { dxsrsVocabulary } from "./vocabulary";

const ITEM_TYPES = ["dxsrsWeapon", "dxsrsArmour", "ability"];
const TABS = ["fight", "defence", "state", "notes"];

function standingSection(system: CharacterModel | NpcModel) {
  const answers = choices(STANDINGS, (id) => t(`JINKEI.sheet.standing.answer.${id}`));
  const field = fieldsOf("system.standing", system.standing);
  const fields = TOPICS.map((topic) => field.choice(topic, t(`JINKEI.sheet.standing.topic.${topic}`), answers));
  if (system instanceof NpcModel) {
    fields.push(fieldsOf("system", { survives: system.survives }).switch("survives", t("JINKEI.sheet.survives"), 12));
  }
  return { id: "standing", heading: t("JINKEI.sheet.standing.heading"), fields };
}

/** The sheet of a DXSRS character or NPC. */
export class DxsrsFighterSheet extends FighterSheet {
  protected readonly ruleset = "dxsrs";
  protected readonly itemTypes = ITEM_TYPES;

  protected view() {
    const { actor } = this;
    const { system } = actor;
    const unit = fighterOf(actor);
    if (!unit || !(system instanceof CharacterModel || system instanceof NpcModel)) {
      throw new Error(`${actor.uuid} is not a DXSRS character or NPC.`);
    }
    const rules = currentRules();
    const words = dxsrsVocabulary();
    const refusals = this.isEditable ? abilityRefusals(actor) : {};
    const summary = (item: Item) => (item.system instanceof ArmourModel ? armourSummary(item.system, words) : "");
    const [weapons, armours, abilities] = ITEM_TYPES.map((type) => {
      const items = sortedItems(actor).filter((item) => item.type === type);
      return itemRows({ type, heading: t(`JINKEI.sheet.items.${type}`), items, summary }, words, refusals);
    });
    const statuses = statusViews(unit, allStatuses(rules), (id) => {
      const rule = rules.statuses.find((each) => each.id === id);
      return rule ? statusSummary(rule) : t(`JINKEI.sheet.state.${id}`);
    });
    const context = {
      ...this.pages(TABS),
      pools: [
        poolView("system.hp", t("JINKEI.pool.hp"), system.hp),
        poolView("system.mp", t("JINKEI.pool.mp"), system.mp),
        ...counterPoolViews(actor),
      ],
      flying: statuses.find(({ id }) => id === FLYING),
      marks: statuses.filter(({ id, active }) => active && id !== FLYING),
      stats: statViews(unit, rules),
      defences: defenceRows(unit, rules),
      lingering: lingeringRows(actor, words),
      counters: counterRows(actor),
      standing: standingSection(system),
    };
    return { template: "sheets/dxsrs/fighter", context: { ...context, weapons, armours, abilities, statuses } };
  }
}
