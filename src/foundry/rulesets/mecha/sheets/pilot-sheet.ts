import { isCheck, SKILLS, SPECIAL_BODIES, SPECIALS } from "../../../../engine/rulesets/mecha/unit";
import { costOf } from "../../../../engine/rulesets/mecha/actions";
import { dataAt } from "../../../forms/input";
import { SEPARATOR } from "../../../forms/separator";
import { t } from "../../../host/language";
import { dataOf } from "../../../state/models/model";
import { FighterSheet } from "../../../ui/sheets/fighter-sheet";
import { PilotModel } from "../models";
import { pilotOf } from "../reader";
import { statName } from "./ability-config";

/** Opens the sheet of the pilot or machine that a link names. */
export function openActor(_event: Event, target: HTMLElement): void {
  const actor = game.actors.get(dataAt(target, "actor"));
  if (actor?.visible) void actor.sheet?.render(true);
}

export const specialViews = (learned: readonly string[]) =>
  SPECIALS.map((id) => {
    const bodies = SPECIAL_BODIES[id].map((body) => t(`JINKEI.mecha.body.${body}`));
    const terms = [t("JINKEI.mecha.sheet.cost", { cost: costOf(id) }), ...(bodies.length > 2 ? [] : bodies)];
    const label = t(`JINKEI.mecha.action.${id}`);
    const hint = t(`JINKEI.mecha.special.${id}`);
    return { id, label, hint, terms: terms.join(SEPARATOR), learned: learned.includes(id) };
  });

export class MechaPilotSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { position: { height: 660 }, actions: { openActor } };

  protected readonly itemTypes = [];

  protected view() {
    const pilot = dataOf(this.actor, PilotModel);
    const context = {
      skills: SKILLS.map((id) => ({ id, label: statName(id), own: pilot.stats[id], rolls: isCheck(id) })),
      specials: specialViews(SPECIALS.filter((id) => pilot.specials[id])),
      machines: game.actors
        .filter((actor) => actor.visible && pilotOf(actor) === this.actor)
        .map(({ id, name, img }) => ({ id, name, img })),
    };
    return { template: "sheets/mecha/pilot", context };
  }
}
