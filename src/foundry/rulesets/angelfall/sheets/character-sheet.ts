import { DOWN, type StatusRule } from "../../../../engine/core/unit";
import { traitsOf } from "../../../../engine/rulesets/angelfall/abilities";
import { NAMED_STATUSES } from "../../../../engine/rulesets/angelfall/rules";
import {
  BADLY_HURT,
  badlyHurtAt,
  hasState,
  MODIFIABLE,
  outOfLife,
  SKILLS,
  STATES,
} from "../../../../engine/rulesets/angelfall/unit";
import { when } from "../../../forms/choices";
import { controlsOf, type Control } from "../../../forms/controls";
import { dataAt } from "../../../forms/input";
import { t } from "../../../host/language";
import type { StatusLook } from "../../../state/adapter/adapter";
import { modelOf } from "../../../state/models/model";
import { allStatuses, shippedStatus } from "../../../state/settings/statuses";
import { FighterSheet } from "../../../ui/sheets/fighter-sheet";
import { statusSummary } from "../../../ui/wording/status-summary";
import { onlyChanged, standingSection, statCells, statusViews, unitViews } from "../../../ui/sheets/unit-views";
import { CharacterModel, NPC_FIELDS, NpcModel } from "../models";
import { characterOf } from "../reader";
import { currentRules } from "../settings";
import { angelfallAbilitySheet, statName } from "./ability-config";
import { armourSummary } from "./gear-sheets";

const ITEM_TYPES = ["angelfallWeapon", "angelfallArmour", "ability"];

/** The stats that attack, above those that react. */
const STAT_ROWS = [
  ["melee", "shooting", "special", "initiative"],
  ["endurance", "athletics", "will", "armour"],
];

function stateSummary(id: string, rule: StatusRule | undefined): string {
  if (!rule || NAMED_STATUSES.includes(rule)) return t(`JINKEI.angelfall.state.${id}`);
  return statusSummary(rule, angelfallAbilitySheet());
}

function standingControls(system: CharacterModel | NpcModel): Control[] {
  const own = controlsOf("system", NPC_FIELDS, system);
  const standing = controlsOf("system.standing", NPC_FIELDS.standing.fields, system.standing);
  return [
    standing("react"),
    ...when(system.standing.react === "always", own("habit")),
    standing("cover"),
    standing("quick"),
    ...when(system instanceof NpcModel, own("fights")),
  ];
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

  protected readonly itemTypes = ITEM_TYPES;

  protected view() {
    const { actor } = this;
    const system = modelOf(actor, CharacterModel, NpcModel);
    const unit = characterOf(actor);
    if (!system || !unit) throw new Error(`${actor.uuid} is not an Angelfall character or NPC.`);
    const rules = currentRules();
    const config = angelfallAbilitySheet();
    const heading = (type: string) => t(`JINKEI.angelfall.items.${type}`);
    const [weapons, armours, skills] = this.lists(ITEM_TYPES, { config, heading, summary: armourSummary }).lists;
    const ruleOf = (id: string) => rules.statuses.find((rule) => rule.id === id);
    const views = (looks: StatusLook[]) => statusViews(unit, looks, (id) => stateSummary(id, ruleOf(id))).statuses;
    const statuses = views(allStatuses(rules, [...STATES, DOWN]));
    const cell = statCells(unit, rules, statName, SKILLS);
    const context = {
      ...this.pages(["fight", "state", "notes"]),
      ...unitViews(actor, config, t("JINKEI.angelfall.life")),
      weapons,
      armours,
      skills,
      statuses,
      marks: [...views([shippedStatus(BADLY_HURT)]), ...statuses].filter(({ id }) => hasState(unit, id)),
      threshold: t("JINKEI.angelfall.sheet.heavyAt", { life: badlyHurtAt(system.hp.max) }),
      loss: unit.pc && outOfLife(unit) && t("JINKEI.angelfall.loss", { unit: actor.name }),
      stats: STAT_ROWS.map((row) => row.map(cell)),
      changes: onlyChanged(MODIFIABLE.map(cell)),
      autos: unit.abilities
        .filter(({ timing }) => timing === "always")
        .map((ability) => ({ id: ability.id, name: ability.name, on: !traitsOf(ability).off })),
      standing: standingSection(standingControls(system)),
    };
    return { template: "sheets/angelfall/character", context };
  }
}
