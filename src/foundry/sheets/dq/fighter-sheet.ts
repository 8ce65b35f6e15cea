import { statOf } from "../../../engine/battle/stats";
import { sumOf } from "../../../engine/battle/sum";
import { DOWN, FLYING, STANDINGS } from "../../../engine/battle/unit";
import { KINDS, traitsOf, UNARMED } from "../../../engine/rulesets/dq/abilities";
import { blockTerms } from "../../../engine/rulesets/dq/damage";
import { MODIFIABLE, resistanceStat, SIZES, STATS, TOPICS, type Fighter } from "../../../engine/rulesets/dq/fighter";
import { BAD_STATUSES, DEFENDING, FLED, type Rules } from "../../../engine/rulesets/dq/rules";
import { FIRST_STATE, type State } from "../../../engine/rulesets/dq/state";
import { seatsOf } from "../../battle/table";
import { AbilityModel } from "../../data/ability";
import { CharacterModel, MonsterModel } from "../../data/dq/actors";
import { fighterOf } from "../../data/dq/reader";
import { currentRules } from "../../data/dq/settings";
import { dataOf, sortedItems } from "../../data/model";
import { say, t } from "../../language";
import { abilityRefusals } from "../../play/actions";
import { shippedStatus } from "../../settings/statuses";
import { counterPoolViews, counterRows, poolView } from "../counters";
import { FighterSheet } from "../fighter-sheet";
import { choices, fieldsOf } from "../form/fields";
import { signed } from "../form/view";
import { itemRows } from "../item-rows";
import { lingeringRows } from "../lingering";
import { statusViews, totalOf } from "../unit-views";
import { gearSummary } from "./gear-sheets";
import { dqVocabulary, statLabel } from "./vocabulary";

export const dqStatuses = () => [DOWN, FLYING, DEFENDING, FLED, ...BAD_STATUSES].map(shippedStatus);

function statViews(unit: Fighter, rules: Rules, state: State) {
  const cell = (id: string) => {
    return { id, label: statLabel(id), rolls: id !== "defence" && id !== "natural", ...totalOf(unit, [id], rules) };
  };
  const changes = MODIFIABLE.filter((id) => id !== "block").map(cell);
  const { total, terms } = sumOf(blockTerms({ state, rules }, unit));
  const breakdown = terms.map(({ label, value }) => `${say(label)} ${signed(value)}`).join(", ");
  return {
    rows: [STATS.slice(0, 4).map(cell), STATS.slice(4).map(cell)],
    changes: [{ label: statLabel("block"), total, breakdown, changed: terms.length > 0 }, ...changes].filter(
      ({ changed }) => changed,
    ),
  };
}

/** The sheet of a character or a monster. */
export class DqFighterSheet extends FighterSheet {
  protected readonly ruleset = "dq";
  protected readonly itemTypes = ["dqWeapon", "dqArmour", "ability"];

  /** Spells, skills and items are all abilities, each in a list of its own. */
  protected override newItem(type: string) {
    if (!KINDS.some((kind) => kind === type)) return super.newItem(type);
    const roll = type === "item" ? { per: "refill" } : { check: type === "spell" ? "magic" : "attack" };
    const system = { ruleset: this.ruleset, timing: "action", traits: { kind: type }, ...roll };
    return { name: t("JINKEI.sheet.newItem", { kind: t(`JINKEI.dq.kind.${type}`) }), type: "ability", system };
  }

  protected view() {
    const { actor } = this;
    const system = dataOf(actor, CharacterModel, MonsterModel);
    const unit = fighterOf(actor);
    if (!unit) throw new Error(`${actor.uuid} does not fight in formation.`);
    const [rules, words] = [currentRules(), dqVocabulary()];
    const refusals = this.isEditable ? abilityRefusals(actor) : {};
    const listOf = ({ type, system: data }: Item) =>
      data instanceof AbilityModel ? traitsOf(data.toAbility()).kind : type;
    const rows = (type: string, heading: string) => {
      const items = sortedItems(actor).filter((item) => listOf(item) === type);
      return itemRows({ type, heading, items, summary: (item) => gearSummary(item.system, words) }, words, refusals);
    };
    const statuses = statusViews(unit, dqStatuses(), (id) =>
      t(`JINKEI.dq.state.${id}`, { dice: rules.poisonDice, penalty: rules.cursePenalty }),
    );
    const answers = choices(STANDINGS, (id) => t(`JINKEI.sheet.standing.answer.${id}`));
    const standing = fieldsOf("system.standing", system.standing);
    const sizes = choices(SIZES, (id) => {
      const [areas = "", stack] = id.split("/");
      return stack
        ? t("JINKEI.dq.size.small", { stack })
        : id === "1"
          ? t("JINKEI.dq.size.normal")
          : t("JINKEI.dq.size.large", { areas });
    });
    const [seat] = seatsOf(actor);
    // A fight of this rule set has this rule set's state.
    const state = (seat?.table.battle.state ?? FIRST_STATE) as State;
    const context = {
      ...this.pages(["fight", "defence", "state", "notes"]),
      pools: [
        poolView("system.hp", t("JINKEI.pool.hp"), system.hp),
        poolView("system.mp", t("JINKEI.pool.mp"), system.mp),
        ...counterPoolViews(actor),
      ],
      statuses,
      marks: statuses.filter(({ active }) => active),
      stats: statViews({ ...unit, id: seat?.unit ?? "" }, rules, state),
      unarmed: { id: UNARMED, dice: statOf(unit, "natural", rules).total, refusal: refusals[UNARMED] },
      weapons: rows("dqWeapon", t("JINKEI.dq.sheet.weapons")),
      armours: rows("dqArmour", t("JINKEI.dq.sheet.armours")),
      abilities: KINDS.map((kind) => rows(kind, t(`JINKEI.dq.kinds.${kind}`))),
      resistances: words.attributes.map(({ id, label }) => ({
        id,
        label,
        ...totalOf(unit, [resistanceStat(id)], rules),
      })),
      body: {
        id: "body",
        heading: t("JINKEI.dq.size.heading"),
        fields: [fieldsOf("system", { size: system.size }).choice("size", t("JINKEI.dq.size.label"), sizes, 6)],
      },
      lingering: lingeringRows(actor, words),
      counters: counterRows(actor),
      standing: {
        id: "standing",
        heading: t("JINKEI.sheet.standing.heading"),
        fields: TOPICS.map((topic) => standing.choice(topic, t(`JINKEI.dq.topic.${topic}`), answers)),
      },
    };
    return { template: "sheets/dq/fighter", context };
  }
}
