import { BARS, STATUS_ENDS, type StatusRule } from "../../engine/battle/unit";
import { parseFormula } from "../../engine/dice/formula";
import { BASE_STATS, COMBAT_STATS, MODIFIABLE } from "../../engine/rulesets/dxsrs/fighter";
import type { Attribute, Rules } from "../../engine/rulesets/dxsrs/rules";
import { art } from "../data/defaults";
import { say, t } from "../language";
import { choices, fieldsOf, withNone, type Field } from "../sheets/form/fields";
import type { Value } from "../sheets/form/input";
import { ListEditor } from "./list-editor";

export class AttributeEditor extends ListEditor<Attribute> {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-attributes",
    position: { width: 420 },
    window: { title: "JINKEI.settings.attributes.name" },
  };

  protected readonly list = "attributes";

  protected pick(rules: Rules): Attribute[] {
    return rules.attributes;
  }

  protected blank(id: string): Attribute {
    return { id, name: "", ignoresArmour: false };
  }

  protected shippedName(id: string): string {
    return t(`JINKEI.attribute.${id}`);
  }

  protected fields(row: Attribute, path: string, name: string): Field[] {
    const field = fieldsOf(path, row);
    return [
      field.text("name", t("JINKEI.sheet.name"), 7, name),
      field.switch("ignoresArmour", t("JINKEI.sheet.defence.ignored"), 5),
    ];
  }
}

/** Anyone can suffer a status, so its formula can name only what every fighter has. */
const NAMES = [...COMBAT_STATS, ...BASE_STATS, "hp", "mp"].map((name) => name.toLowerCase());

export class StatusEditor extends ListEditor<StatusRule> {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-statuses",
    position: { width: 720 },
    window: { title: "JINKEI.settings.statuses.name" },
  };

  protected readonly list = "statuses";

  protected pick(rules: Rules): StatusRule[] {
    return rules.statuses;
  }

  protected blank(id: string): StatusRule {
    return { id, name: "", img: art("statuses/custom"), stat: "", amount: 0, damage: "", bars: [], ends: "cleanup" };
  }

  protected shippedName(id: string): string {
    return t(`JINKEI.status.${id}`);
  }

  protected fields(row: StatusRule, path: string, name: string): Field[] {
    const field = fieldsOf(path, row);
    const stats = withNone(choices(MODIFIABLE, (id) => t(`JINKEI.stat.${id}`)));
    const ends = choices(STATUS_ENDS, (id) => t(`JINKEI.settings.status.end.${id}`));
    const bars = BARS.map((bar) => {
      const label = t("JINKEI.sheet.status.barred", { action: t(`JINKEI.sheet.bar.${bar}`) });
      return fieldsOf(`${path}.bars`, { [bar]: row.bars.includes(bar) }).switch(bar, label, bar === "reaction" ? 3 : 2);
    });
    return [
      field.text("name", t("JINKEI.sheet.name"), 3, name),
      field.choice("stat", t("JINKEI.sheet.ability.stat"), stats, 3),
      field.number("amount", t("JINKEI.settings.status.amount"), 1),
      field.text("damage", t("JINKEI.settings.status.damage"), 2),
      field.choice("ends", t("JINKEI.settings.status.ends"), ends, 3),
      ...bars,
    ];
  }

  protected override changed(row: StatusRule, key: string, value: Value): StatusRule {
    if (!key.startsWith("bars.")) return super.changed(row, key, value);
    return { ...row, bars: BARS.filter((bar) => (key === `bars.${bar}` ? value : row.bars.includes(bar))) };
  }

  protected override rowProblems({ damage: formula }: StatusRule): string[] {
    const parts = parseFormula(formula);
    if (!parts.ok) return [say(parts.reason)];
    const unknown = parts.value.flatMap((part) =>
      part.type === "name" && !NAMES.includes(part.name.toLowerCase()) ? [part.name] : [],
    );
    return unknown.map((name) => t("JINKEI.settings.status.unknownName", { formula, name }));
  }
}
