import { angelfallSettings } from "../../data/angelfall/settings";
import { t } from "../../language";
import { StatusListEditor } from "../../settings/status-editor";
import { choices, type Choice } from "../form/fields";
import { angelfallVocabulary } from "./vocabulary";

export class AngelfallStatusEditor extends StatusListEditor {
  static override DEFAULT_OPTIONS = {
    id: "jinkei-angelfall-statuses",
    window: { title: "JINKEI.angelfall.settings.statuses.name" },
  };

  protected readonly list = angelfallSettings.list("statuses");
  protected words = angelfallVocabulary;

  /** Every bad status can be cured, so the only choice is whether it also passes by itself. */
  protected override ends(): Choice[] {
    return choices(["minor", "cleanup"], (id) => t(`JINKEI.angelfall.ends.${id}`));
  }
}
