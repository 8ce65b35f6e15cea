import { when } from "../../forms/choices";
import { SEPARATOR } from "../../forms/separator";
import { confirmDeletion } from "../../forms/view";
import { hasChanges } from "../../host/compat";
import { t } from "../../host/language";

/** What active-effects.hbs draws: the actor's own Active Effects, and those that its items pass on to it. */
export function activeEffectRows(actor: Actor) {
  return [...actor.allApplicableEffects()].map(({ uuid, name, img, active, parent }) => {
    const about = [
      ...when(parent !== actor, t("JINKEI.activeEffects.from", { item: parent?.name ?? "" })),
      ...when(!active, t("JINKEI.activeEffects.inactive")),
    ];
    return { uuid, name, img, about: about.join(SEPARATOR) };
  });
}

/** A plain status is one press to put back. Anything else was built by someone, so the user is asked first. */
export async function removeActiveEffect(actor: Actor, uuid: string): Promise<void> {
  const find = () => [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
  const effect = find();
  if (!effect) return;
  const isPlainStatus = effect.parent === actor && effect.statuses.size > 0 && !hasChanges(effect);
  if (isPlainStatus || (await confirmDeletion(effect.name))) await find()?.delete();
}
