import type { Attribute } from "../../../engine/rulesets/dxsrs/rules";
import { dxsrsSettings } from "../../data/dxsrs/settings";
import { t } from "../../language";
import { ListEditor } from "../../settings/list-editor";
import { StatusListEditor } from "../../settings/status-editor";
import { fieldsOf, type Field } from "../form/fields";
import { dxsrsVocabulary } from "./vocabulary";

export class AttributeEditor extends ListEditor<Attribute> {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-dxsrsAttributes",
    position: { width: 420 },
    window: { title: "JINKEI.dxsrs.settings.attributes.name" },
  };

  protected readonly list = dxsrsSettings.list("attributes");

  protected blank(id: string): Attribute {
    return { id, name: "", ignoresArmour: false };
  }

  protected override shippedName(id: string): string {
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

export class StatusEditor extends StatusListEditor {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-dxsrsStatuses",
    window: { title: "JINKEI.dxsrs.settings.statuses.name" },
  };

  protected readonly list = dxsrsSettings.list("statuses");
  protected words = dxsrsVocabulary;
}
