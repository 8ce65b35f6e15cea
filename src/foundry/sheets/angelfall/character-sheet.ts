import { DOWN, STANDINGS, type StatusRule } from "../../../engine/battle/unit";
import { HABITS, MODIFIABLE, SKILLS, traitsOf } from "../../../engine/rulesets/angelfall/character";
import { NAMED_STATUSES } from "../../../engine/rulesets/angelfall/rules";
import { HEAVY, heavyAt, is, outOfLife, STATES } from "../../../engine/rulesets/angelfall/states";
import { CharacterModel, NpcModel } from "../../data/angelfall/models";
import { characterOf } from "../../data/angelfall/reader";
import { currentRules } from "../../data/angelfall/settings";
import { modelOf, sortedItems } from "../../data/model";
import { t } from "../../language";
import { abilityRefusals } from "../../play/actions";
import { allStatuses, shippedStatus } from "../../settings/statuses";
import { counterPoolViews, counterRows, poolView } from "../counters";
import { FighterSheet } from "../fighter-sheet";
import { choices, fieldsOf, when } from "../form/fields";
import { dataAt } from "../form/input";
import { SEPARATOR, signed } from "../form/view";
import { itemRows } from "../item-rows";
import { lingeringRows } from "../lingering";
import { statusViews, totalOf } from "../unit-views";
import { armourSummary } from "./gear-sheets";
import { angelfallVocabulary, statName } from "./vocabulary";

const ITEM_TYPES = ["angelfallWeapon", "angelfallArmour", "ability"];

/** What acts, over what reacts. */
const STAT_ROWS = [
  ["melee", "shooting", "special", "initiative"],
  ["endurance", "athletics", "will", "armour"],
];

function statusSummary(id: string, rule: StatusRule | undefined): string {
  if (!rule || NAMED_STATUSES.includes(rule)) return t(`JINKEI.angelfall.state.${id}`);
  const { stat, amount, damage, bars, ends } = rule;
  return [
    ...when(stat !== "" && amount !== 0, `${statName(stat)} ${signed(amount)}`),
    ...when(damage !== "", t("JINKEI.angelfall.sheet.statusDamage", { damage })),
    ...bars.map((bar) => t("JINKEI.sheet.status.barred", { action: t(`JINKEI.sheet.bar.${bar}`) })),
    t(`JINKEI.angelfall.ends.${ends === "cleanup" ? ends : "minor"}`),
  ].join(SEPARATOR);
}

function standingSection(system: CharacterModel | NpcModel) {
  const answers = choices(STANDINGS, (id) => t(`JINKEI.sheet.standing.answer.${id}`));
  const habits = choices(HABITS, (id) => t(`JINKEI.angelfall.habit.${id}`));
  const field = fieldsOf("system.standing", system.standing);
  const habit = fieldsOf("system", { habit: system.habit }).choice(
    "habit",
    t("JINKEI.angelfall.sheet.habit"),
    habits,
    3,
  );
  const fields = [
    field.choice("react", t("JINKEI.sheet.standing.topic.react"), answers, 3),
    ...when(system.standing.react === "always", habit),
    field.choice("cover", t("JINKEI.angelfall.sheet.cover"), answers, 3),
    field.choice(
      "quick",
      t("JINKEI.angelfall.prompt.free"),
      answers.filter(({ id }) => id !== "always"),
      3,
    ),
  ];
  if (system instanceof NpcModel) {
    fields.push(fieldsOf("system", { fights: system.fights }).switch("fights", t("JINKEI.angelfall.sheet.fights"), 12));
  }
  return { id: "standing", heading: t("JINKEI.sheet.standing.heading"), fields };
}

/** The sheet of an Angelfall character or NPC. */
export class AngelfallSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      switchAuto(this: AngelfallSheet, _event: Event, target: HTMLElement) {
        const item = this.actor.items.get(dataAt(target, "auto"));
        const change: object = { system: { traits: { off: target.ariaChecked === "true" } } };
        this.editor.run(() => item?.update(change));
      },
    },
  };

  protected readonly ruleset = "angelfall";
  protected readonly itemTypes = ITEM_TYPES;

  protected view() {
    const { actor } = this;
    const [system, unit] = [modelOf(actor, CharacterModel, NpcModel), characterOf(actor)];
    if (!system || !unit) throw new Error(`${actor.uuid} is not an Angelfall character or NPC.`);
    const rules = currentRules();
    const words = angelfallVocabulary();
    const refusals = this.isEditable ? abilityRefusals(actor) : {};
    const [weapons, armours, skills] = ITEM_TYPES.map((type) => {
      const items = sortedItems(actor).filter((item) => item.type === type);
      return itemRows(
        { type, heading: t(`JINKEI.angelfall.items.${type}`), items, summary: armourSummary },
        words,
        refusals,
      );
    });
    const summary = (id: string) =>
      statusSummary(
        id,
        rules.statuses.find((rule) => rule.id === id),
      );
    const statuses = statusViews(unit, allStatuses(rules, [...STATES, DOWN]), summary);
    const cell = (id: string) => {
      return { id, label: statName(id), rolls: SKILLS.some((skill) => skill === id), ...totalOf(unit, [id], rules) };
    };
    const context = {
      ...this.pages(["fight", "state", "notes"]),
      ...{ weapons, armours, skills, statuses },
      pools: [poolView("system.hp", t("JINKEI.angelfall.life"), system.hp), ...counterPoolViews(actor)],
      marks: [...statusViews(unit, [shippedStatus(HEAVY)], summary), ...statuses].filter(({ id }) => is(unit, id)),
      threshold: t("JINKEI.angelfall.sheet.heavyAt", { life: heavyAt(system.hp.max) }),
      loss: unit.pc && outOfLife(unit) && t("JINKEI.angelfall.loss", { unit: actor.name }),
      stats: STAT_ROWS.map((row) => row.map(cell)),
      changes: MODIFIABLE.map(cell)
        .filter(({ changed }) => changed)
        .map((each) => ({ ...each, total: each.id in unit.stats ? each.total : signed(each.total) })),
      autos: unit.abilities
        .filter(({ timing }) => timing === "always")
        .map((ability) => ({ id: ability.id, name: ability.name, on: !traitsOf(ability).off })),
      lingering: lingeringRows(actor, words),
      counters: counterRows(actor),
      standing: standingSection(system),
    };
    return { template: "sheets/angelfall/character", context };
  }
}
