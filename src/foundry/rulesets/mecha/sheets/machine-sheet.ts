import { options } from "../../../../engine/referee/options";
import { MAX_LEVEL, SPECIAL_BODIES } from "../../../../engine/rulesets/mecha/unit";
import { dataAt, type Value } from "../../../forms/input";
import { notify, t } from "../../../host/language";
import { unitsInFight } from "../../../state/fight/combat-view";
import { modelOf } from "../../../state/models/model";
import { FighterSheet } from "../../../ui/sheets/fighter-sheet";
import { listedSummary } from "../../../ui/wording/status-summary";
import { statusViews, unitViews } from "../../../ui/sheets/unit-views";
import { MachineModel, ShieldModel } from "../models";
import { machineOf, pilotOf, pilots } from "../reader";
import { mechaSettings, mechaStatuses } from "../settings";
import { mechaAbilitySheet } from "./ability-config";
import { compass } from "./facing";
import { shieldSummary } from "./gear-sheets";
import { sections, statViews } from "./machine-views";
import { openActor, specialViews } from "./pilot-sheet";

const ITEM_TYPES = ["mechaWeapon", "mechaShield", "ability"];

const compassOf = (actor: Actor) => compass(canvas.scene?.tokens.find((token) => token.actor?.uuid === actor.uuid));

/** Its points and movement, and what it is doing. In its own turn, the turn's panel shows the points instead. */
function postureViews(actor: Actor): string[] {
  return unitsInFight(actor).flatMap(({ view, unit }) => {
    const { active, budget } = options(view.battle, unit);
    const marks = view.overview.rows.find((row) => row.unit === unit)?.marks ?? [];
    return [...(active ? [] : budget.map(({ label }) => label)), ...marks].map(view.say);
  });
}

export class MechaMachineSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = {
    position: { height: 780 },
    actions: {
      openActor,
      face(this: MechaMachineSheet, _event: Event, target: HTMLElement) {
        this.editor.run(() =>
          compassOf(this.actor)
            .find(({ id }) => id === dataAt(target, "facing"))
            ?.press(),
        );
      },
    },
  };

  protected readonly itemTypes = ITEM_TYPES;

  protected view() {
    const { actor } = this;
    const unit = machineOf(actor);
    const machine = modelOf(actor, MachineModel);
    if (!unit || !machine) throw new Error(`${actor.uuid} is not a machine.`);
    const config = mechaAbilitySheet();
    const heading = (type: string) => t(`JINKEI.mecha.sheet.items.${type}`);
    const summary = (item: Item) => {
      const shield = modelOf(item, ShieldModel);
      return shield ? shieldSummary(shield) : "";
    };
    const pilot = pilotOf(actor);
    const context = {
      ...this.pages(["fight", "machine", "state", "notes"], { machine: t("JINKEI.mecha.sheet.tab.machine") }),
      ...this.lists(ITEM_TYPES, { config, heading, summary }),
      ...unitViews(actor, config, t("JINKEI.mecha.durability")),
      ...statusViews(
        unit,
        mechaStatuses(),
        (id) => listedSummary(mechaSettings.current().statuses, id, config) ?? t(`JINKEI.mecha.sheet.status.${id}`),
      ),
      ...statViews(unit, machine),
      ...sections(actor, unit, machine),
      kind: t(`JINKEI.mecha.body.${machine.body}`),
      pilot: pilot && { id: pilot.id, name: pilot.name, img: pilot.img },
      posture: postureViews(actor),
      facings: compassOf(actor),
      specials: specialViews(unit.specials)
        .filter(({ learned }) => learned)
        .map((special) => ({ ...special, barred: !SPECIAL_BODIES[special.id].includes(machine.body) })),
    };
    return { template: "sheets/mecha/machine", context };
  }

  protected override newItem(type: string) {
    const item = super.newItem(type);
    return type === "ability" ? { ...item, system: { ...item.system, timing: "action", range: "self" } } : item;
  }

  override save(path: string, value: Value): void {
    if (path !== "system.level" || Number(value) <= MAX_LEVEL) return super.save(path, value);
    notify("error", t("JINKEI.mecha.sheet.levelLimit", { max: MAX_LEVEL }));
    const input = this.element.querySelector<HTMLInputElement>('[name="system.level"]');
    if (input) input.value = input.defaultValue;
  }

  /** Dropping a pilot boards the machine. */
  protected override async _onDropActor(_event: DragEvent, dropped: Actor): Promise<Actor | null> {
    const boards = pilots().includes(dropped) && dropped.isOwner;
    if (boards) this.editor.set("system.pilot", dropped.uuid ?? "");
    else notify("warn", t("JINKEI.mecha.sheet.cannotBoard", { name: dropped.name }));
    return boards ? dropped : null;
  }
}
