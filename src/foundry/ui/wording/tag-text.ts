import { tagNames } from "../../../engine/rules/tag-names";
import { say } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";

export const tagText = (tags: string, { statuses }: AbilitySheetConfig): string =>
  say(tagNames(tags, (id) => statuses.find((status) => status.id === id)?.label));
