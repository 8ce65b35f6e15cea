import { countField, fieldsFor, flagField, groupField, intField, stringField } from "../../../engine/basics/fields";
import type { Ability } from "../../../engine/core/ability";
import {
  FRAME,
  MACHINE_FIELDS,
  SKILLS,
  SPECIALS,
  WEAPON_FIELDS,
  weaponAbility,
} from "../../../engine/rulesets/mecha/unit";
import { applyActorDefaults, art } from "../../state/models/defaults";
import { actorModel, EQUIPPED, identityOf, itemModel } from "../../state/models/model";
import { NOTES_FIELDS } from "../../state/models/notes-fields";
import { schemaOf, type SchemaOf } from "../../state/models/schema";
import { poolField, UNIT_FIELDS } from "../../state/models/unit";

/** A machine's own sensors and stealth do most of that work, and a pilot's skills the rest. */
const FRAME_START = { actions: 3, movement: 4, mobility: 10, armour: 5, reliability: 10 };
const isInstrument = (skill: string) => skill === "stealth" || skill === "sensor";

const statField = (id: string, initial: number) => intField(`JINKEI.mecha.stat.${id}`, { initial });

const PILOT_FIELDS = {
  stats: groupField(fieldsFor(SKILLS, (id) => statField(id, isInstrument(id) || id === "accuracy" ? 0 : 50))),
  specials: groupField(fieldsFor(SPECIALS, (id) => flagField(`JINKEI.mecha.action.${id}`))),
  ...NOTES_FIELDS,
  palette: stringField(""),
};

export const MACHINE_ACTOR_FIELDS = {
  ...UNIT_FIELDS,
  ...MACHINE_FIELDS,
  hp: poolField(60),
  /** The uuid of a pilot in the world, or empty. */
  pilot: stringField("JINKEI.mecha.sheet.pilot", { span: 5, none: "JINKEI.sheet.none" }),
  stats: groupField({
    ...fieldsFor(FRAME, (id) => statField(id, FRAME_START[id])),
    ...fieldsFor(SKILLS, (id) => statField(id, isInstrument(id) ? 50 : 0)),
  }),
};

const ENEMY_FIELDS: typeof MACHINE_ACTOR_FIELDS = {
  ...MACHINE_ACTOR_FIELDS,
  policy: { ...MACHINE_FIELDS.policy, initial: "others" },
};

const WEAPON_ITEM_FIELDS = { equipped: EQUIPPED, ...WEAPON_FIELDS, ...NOTES_FIELDS };

/** `used` is the damage that it has taken. */
export const SHIELD_FIELDS = {
  equipped: EQUIPPED,
  armour: countField("JINKEI.mecha.stat.armour", { initial: 5, span: 3 }),
  durability: countField("JINKEI.mecha.durability", { initial: 30, span: 3 }),
  used: countField("JINKEI.mecha.sheet.damageTaken", { span: 3 }),
  ...NOTES_FIELDS,
};

export class PilotModel extends actorModel(PILOT_FIELDS, "character") {}

export class MachineModel extends foundry.abstract.TypeDataModel<
  SchemaOf<typeof MACHINE_ACTOR_FIELDS>,
  Actor.Implementation
> {
  static override defineSchema() {
    return schemaOf(MACHINE_ACTOR_FIELDS);
  }

  protected override async _preCreate(data: object): Promise<void> {
    const enemy = this instanceof EnemyModel;
    applyActorDefaults(
      this.parent,
      { img: art(`tokens/${enemy ? "mechaGrunt" : "mechaKestrel"}`), ...data },
      enemy ? "npc" : "character",
    );
  }
}

/** The GM's machine. Its tokens are unlinked, and it is not asked to break its own actions. */
export class EnemyModel extends MachineModel {
  static override defineSchema() {
    return schemaOf(ENEMY_FIELDS);
  }
}

export class WeaponModel extends itemModel(WEAPON_ITEM_FIELDS, "gun") {
  toAbility(): Ability {
    const { equipped, notes, notesHtml, ...weapon } = this.toObject();
    return weaponAbility({ ...weapon, ...identityOf(this.parent) });
  }
}

export class ShieldModel extends itemModel(SHIELD_FIELDS, "shield") {
  get left(): number {
    return Math.max(0, this.durability - this.used);
  }
}
