import { sumOf } from "../../../../engine/basics/sum";
import { statOf } from "../../../../engine/rules/stats";
import { kindName, KINDS, traitsOf, UNARMED, weaponBlockTerms } from "../../../../engine/rulesets/dq/abilities";
import { type Rules } from "../../../../engine/rulesets/dq/rules";
import { FIRST_STATE, type State } from "../../../../engine/rulesets/dq/state";
import {
  MODIFIABLE,
  resistanceStat,
  ROLLED_STATS,
  STATS,
  TOPICS,
  type Fighter,
} from "../../../../engine/rulesets/dq/unit";
import { controlsOf } from "../../../forms/controls";
import { say, t } from "../../../host/language";
import { unitsInFight } from "../../../state/fight/combat-view";
import { AbilityModel } from "../../../state/models/ability";
import { dataOf } from "../../../state/models/model";
import { FighterSheet } from "../../../ui/sheets/fighter-sheet";
import { listedSummary } from "../../../ui/wording/status-summary";
import { onlyChanged, standingSection, statusViews, termText, totalOf, unitViews } from "../../../ui/sheets/unit-views";
import { CHARACTER_FIELDS, CharacterModel, MonsterModel } from "../actors";
import { fighterOf } from "../reader";
import { currentRules, dqSettings, dqStatuses } from "../settings";
import { dqAbilityConfig, statLabel } from "./ability-config";
import { gearSummary } from "./gear-sheets";

const GEAR_HEADINGS: Record<string, string> = {
  dqWeapon: "JINKEI.dq.sheet.weapons",
  dqArmour: "JINKEI.dq.sheet.armours",
};

function statViews(unit: Fighter, rules: Rules, state: State) {
  const cell = (id: string) => {
    return { id, label: statLabel(id), rolls: ROLLED_STATS.includes(id), ...totalOf(unit, [id], rules) };
  };
  const changes = MODIFIABLE.filter((id) => id !== "block").map(cell);
  const { total, terms } = sumOf([...weaponBlockTerms(state, unit), ...statOf(unit, "block", rules).terms]);
  const breakdown = terms.map(termText).join(", ");
  return {
    rows: [STATS.slice(0, 4).map(cell), STATS.slice(4).map(cell)],
    changes: onlyChanged([{ label: statLabel("block"), total, breakdown, changed: terms.length > 0 }, ...changes]),
  };
}

/** The sheet of a character or a monster. */
export class DqFighterSheet extends FighterSheet {
  protected readonly itemTypes = ["dqWeapon", "dqArmour", "ability"];

  /** Spells, skills and items are all abilities, each in a list of its own. */
  protected override newItem(type: string) {
    if (!KINDS.some((kind) => kind === type)) return super.newItem(type);
    const roll = type === "item" ? { per: "refill" } : { check: type === "spell" ? "magic" : "attack" };
    const system = { ruleset: this.ruleset, timing: "action", traits: { kind: type }, ...roll };
    return { name: t("JINKEI.sheet.newItem", { kind: say(kindName(type)) }), type: "ability", system };
  }

  protected view() {
    const { actor } = this;
    const system = dataOf(actor, CharacterModel, MonsterModel);
    const unit = fighterOf(actor);
    if (!unit) throw new Error(`${actor.uuid} does not fight in formation.`);
    const rules = currentRules();
    const config = dqAbilityConfig();
    const { lists, refusals } = this.lists(["dqWeapon", "dqArmour", ...KINDS], {
      config,
      heading: (list) => t(GEAR_HEADINGS[list] ?? `JINKEI.dq.kinds.${list}`),
      summary: (item) => gearSummary(item.system, config),
      listOf: ({ type, system: data }) => (data instanceof AbilityModel ? traitsOf(data.toAbility()).kind : type),
    });
    const [weapons, armours, ...abilities] = lists;
    const standing = controlsOf("system.standing", CHARACTER_FIELDS.standing.fields, system.standing);
    const [inFight] = unitsInFight(actor);
    // A fight of this rule set has this rule set's state.
    const state = (inFight?.view.battle.state ?? FIRST_STATE) as State;
    const context = {
      ...this.pages(["fight", "defence", "state", "notes"]),
      ...unitViews(actor, config),
      ...statusViews(
        unit,
        dqStatuses(),
        (id) =>
          listedSummary(dqSettings.current().statuses, id, config) ??
          t(`JINKEI.dq.state.${id}`, { dice: rules.poisonDice, penalty: rules.cursePenalty }),
      ),
      weapons,
      armours,
      abilities,
      stats: statViews({ ...unit, id: inFight?.unit ?? "" }, rules, state),
      unarmed: { id: UNARMED, dice: statOf(unit, "natural", rules).total, refusal: refusals[UNARMED] },
      resistances: config.attributes.map(({ id, label }) => ({
        id,
        label,
        ...totalOf(unit, [resistanceStat(id)], rules),
      })),
      body: {
        id: "body",
        heading: t("JINKEI.dq.size.heading"),
        fields: [controlsOf("system", CHARACTER_FIELDS, system)("size")],
      },
      standing: standingSection(TOPICS.map((topic) => standing(topic))),
    };
    return { template: "sheets/dq/fighter", context };
  }
}
