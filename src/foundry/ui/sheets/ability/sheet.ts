import { ABILITY_FIELDS, type Ability } from "../../../../engine/core/ability";
import { labelOf, when, withNone } from "../../../forms/choices";
import { dataAt } from "../../../forms/input";
import { controlsOf, type Control } from "../../../forms/controls";
import type { Section } from "../../../forms/section";
import { t } from "../../../host/language";
import type { AbilitySheetConfig } from "../../../state/adapter/ability-sheet";
import { ADAPTERS } from "../../../state/adapter/adapter";
import { ABILITY_ITEM_FIELDS, AbilityModel } from "../../../state/models/ability";
import { dataOf } from "../../../state/models/model";
import { unitDataOf } from "../../../state/models/unit";
import { JinkeiItemSheet, type ItemView } from "../item-sheet";
import { auraSections } from "./aura";
import { conditionSection } from "./conditions";
import { costList, effectList } from "./lists";
import { ShownParts } from "./parts";
import { optionSection } from "./options";
import { sentenceOf } from "../../wording/sentence";
import { summaryOf } from "../../wording/summary";
import { triggerSections } from "./trigger";
import { hasRange } from "../../wording/trigger-text";

function useSection(ability: Ability, { timings, periods }: AbilitySheetConfig, ruleset: Control[]): Section {
  const control = controlsOf("system", ABILITY_FIELDS, ability);
  return {
    id: "use",
    inUse: true,
    heading: t("JINKEI.sheet.ability.use"),
    fields: [
      control("timing", { choices: timings }),
      control("per", { choices: periods }),
      ...when(ability.per !== "unlimited", control("uses"), control("used")),
      ...ruleset,
    ],
    hint: timings.find(({ id }) => id === ability.timing)?.hint,
  };
}

function targetSection(ability: Ability, { ranges, areas, targetControls }: AbilitySheetConfig): Section {
  const control = controlsOf("system", ABILITY_FIELDS, ability);
  const own = targetControls?.(ability);
  const isArea = ability.area !== "single";
  return {
    id: "target",
    inUse: ability.timing !== "always" && hasRange(ability),
    heading: t("JINKEI.sheet.ability.target"),
    fields: [
      control("range", { choices: ranges }),
      ...when(ability.range === "metres", control("min"), control("max")),
      ...(own?.afterRange ?? []),
      control("area", { choices: areas, newLine: isArea }),
      ...when(isArea, control("count"), control("selective")),
      ...(own?.afterArea ?? []),
    ],
  };
}

function checkSection(ability: Ability, { attacks, checks, fixedPair }: AbilitySheetConfig): Section {
  const control = controlsOf("system", ABILITY_FIELDS, ability);
  const pair = fixedPair(ability.attack);
  const choices = withNone(checks);
  const names = pair && { check: labelOf(checks, pair.check), against: labelOf(checks, pair.against) };
  return {
    id: "check",
    heading: t("JINKEI.sheet.ability.roll"),
    fields: [
      control("attack", { choices: attacks }),
      ...when(!pair, control("check", { choices }), control("against", { choices })),
      control("bonus"),
      control("allowsReaction"),
      control("allowsCover"),
    ],
    hint: names ? t("JINKEI.sheet.summary.pair", names) : "",
  };
}

function effectSection(ability: Ability, config: AbilitySheetConfig): Section {
  const names = config.stats.map(({ id, label }) => t("JINKEI.sheet.ability.statName", { id, label }));
  return {
    id: "effects",
    inUse: true,
    heading: t("JINKEI.sheet.ability.effects"),
    list: effectList(ability, config),
    hint: t("JINKEI.sheet.ability.formulaHint", { names: names.join(", ") }),
  };
}

/** Relabels controls as the rule set asks, and drops those that it has no use for, and a section left empty. */
function adapted(section: Section, { labels, unusedFields }: AbilitySheetConfig): Section[] {
  const adapt = (controls: Control[]) =>
    controls.flatMap((control) => {
      if (/^system\.(traits|costs|options)\./.test(control.name)) return control;
      const name = control.name.split(".").at(-1) ?? "";
      return unusedFields.includes(name) ? [] : { ...control, label: labels[name] ?? control.label };
    });
  const fields = section.fields && adapt(section.fields);
  const list = section.list && {
    ...section.list,
    rows: section.list.rows.map((row) => ({ ...row, fields: adapt(row.fields) })),
  };
  return fields?.length || list ? [{ ...section, fields, list }] : [];
}

/** An owner's counters can be spent and healed as its pools are. */
function withCounters(config: AbilitySheetConfig, owner: Actor | null): AbilitySheetConfig {
  const counters = Object.values((owner && unitDataOf(owner)?.counters) ?? {});
  return { ...config, pools: [...config.pools, ...counters.map(({ name }) => ({ id: name, label: name }))] };
}

export class JinkeiAbilitySheet extends JinkeiItemSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      addPart(this: JinkeiAbilitySheet, _event: Event, target: HTMLElement) {
        const part = this.view().addable?.find(({ id }) => id === dataAt(target, "part"));
        if (!part) return;
        this.#parts.add(part.id);
        if (part.list && !part.fields?.length) this.editor.addRow(part.list.path, part.list.blank);
        else this.editor.run(() => this.render());
      },
    },
  };

  readonly #parts = new ShownParts();

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#parts.reset();
  }

  protected view(): ItemView {
    const { actor } = this.item;
    const system = dataOf(this.item, AbilityModel);
    const rulesets = [...ADAPTERS].map(([id, adapter]) => ({ id, label: adapter.abilitySheet().name }));
    const ruleset = controlsOf("system", ABILITY_ITEM_FIELDS, system)("ruleset", { choices: rulesets });
    const adapter = ADAPTERS.get(system.ruleset);
    if (!adapter) {
      const problems = [t("JINKEI.sheet.ability.unknownRuleset", { id: system.ruleset })];
      return { summary: "", problems, sections: [{ id: "use", heading: ruleset.label, fields: [ruleset] }] };
    }
    const config = withCounters(adapter.abilitySheet(), actor);
    const ability = system.toAbility();
    const sections = [
      useSection(ability, config, when(!actor, ruleset)),
      ...triggerSections(ability, config),
      { id: "costs", heading: t("JINKEI.sheet.ability.costs"), list: costList(ability, config) },
      targetSection(ability, config),
      checkSection(ability, config),
      ...(config.traits?.(ability) ?? []),
      ...auraSections(ability, config),
      conditionSection(ability, config),
      effectSection(ability, config),
      optionSection(ability, config),
    ];
    return {
      summary: summaryOf(ability, config),
      sentence: sentenceOf(ability, config),
      problems: [...config.problemsFor(actor)(ability), ...config.cautions(ability)],
      ...this.#parts.split(sections.flatMap((section) => adapted(section, config))),
    };
  }
}
