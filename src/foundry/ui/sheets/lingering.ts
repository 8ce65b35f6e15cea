import type { Lingering } from "../../../engine/core/unit";
import { durationName } from "../../../engine/rules/lingering";
import { labelOf } from "../../forms/choices";
import { say, signed, t } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import { unitDataOf } from "../../state/models/unit";
import { removeMarker } from "../by-hand/markers";
import { tagText } from "../wording/tag-text";

function changeText(
  { type, stat, status, amount, tag = "", round = 0 }: Lingering,
  config: AbilitySheetConfig,
): string {
  if (status) return labelOf(config.statuses, status);
  if (type && !stat) return t(`JINKEI.conditions.lingering.${type}`, { tag: tagText(tag, config), amount, round });
  if (!stat) return "";
  return `${labelOf(config.modifiable, stat)} ${signed(amount)}`;
}

export function lingeringRows(actor: Actor, config: AbilitySheetConfig) {
  return (unitDataOf(actor)?.lingering ?? []).map((effect) => {
    const change = changeText(effect, config);
    return {
      source: say(effect.source),
      change: effect.while ? t("JINKEI.conditions.lingering.conditional", { change }) : change,
      until: say(durationName({ duration: effect.until, rounds: effect.rounds }, config)),
    };
  });
}

/** Ends the effect if it is a marker, which goes on a card with Undo, as it came. `part` follows the actor's address. */
export function removesMarker(actor: Actor, effect: Lingering | undefined, part = ""): boolean {
  if (!effect?.marker || actor.pack) return false;
  void removeMarker((actor.token ?? actor).uuid + part, effect);
  return true;
}

/** Ends an effect early, with the status that it gave unless another effect also gives it. */
export async function removeLingering(actor: Actor, index: number): Promise<void> {
  const all = unitDataOf(actor)?.lingering ?? [];
  if (removesMarker(actor, all[index])) return;
  const status = all[index]?.status;
  const lingering = all.toSpliced(index, 1);
  await actor.update({ system: { lingering } });
  if (status && !lingering.some((each) => each.status === status)) {
    await actor.toggleStatusEffect(status, { active: false });
  }
}
