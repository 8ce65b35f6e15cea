import { REST_FIELDS, restRule, type RestRule } from "../../../engine/rules/rest-rules";
import { controlsOf, type Control } from "../../forms/controls";
import { t } from "../../host/language";
import { restSettings } from "../../state/settings/rests";
import { ListEditor } from "./list-editor";

export class RestEditor extends ListEditor<RestRule> {
  static override DEFAULT_OPTIONS: object = {
    id: "jinkei-rests",
    position: { width: 720 },
    window: { title: "JINKEI.rests.settings.list.name", icon: "fa-solid fa-bed" },
  };

  protected readonly list = restSettings.list("list");

  protected blank(id: string): RestRule {
    return restRule(id);
  }

  protected override shippedName(id: string): string {
    return t(`JINKEI.rests.name.${id}`);
  }

  protected fields(row: RestRule, path: string, name: string): Control[] {
    const control = controlsOf(path, REST_FIELDS, row);
    return [
      control("name", { placeholder: name }),
      control("hp"),
      control("mp"),
      control("rounds"),
      control("sceneUses"),
      control("scenarioUses"),
      control("refillUses"),
      control("sceneCounters"),
      control("scenarioCounters"),
      control("refillCounters"),
      control("endsScene"),
    ];
  }
}
