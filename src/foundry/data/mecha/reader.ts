import type { Unit } from "../../../engine/battle/unit";
import {
  FACINGS,
  FRAME,
  OUTWARD,
  SKILLS,
  SPECIALS,
  type Facing,
  type Machine,
} from "../../../engine/rulesets/mecha/machine";
import { text } from "../../../engine/text";
import type { Reader } from "../../battle/readers";
import { abilitiesOf, sortedItems } from "../ability";
import { counterPools } from "../unit";
import { EnemyModel, MachineModel, PilotModel, ShieldModel } from "./models";
import { mechaSettings } from "./settings";

export const modelOf = <Model>(
  document: { system: object } | undefined,
  model: abstract new (...args: never[]) => Model,
): Model | null => (document?.system instanceof model ? document.system : null);

export const pilots = (): Actor[] => game.actors.filter((actor) => !!modelOf(actor, PilotModel));

export function pilotOf(actor: Actor): Actor | undefined {
  const uuid = modelOf(actor, MachineModel)?.pilot;
  return pilots().find((pilot) => pilot.uuid === uuid);
}

/** Of several that are equipped, the first is the one that is raised. */
const shieldOf = (actor: Actor): ShieldModel | undefined =>
  sortedItems(actor)
    .flatMap((item) => modelOf(item, ShieldModel) ?? [])
    .find(({ equipped }) => equipped);

/** Until they are turned, the two teams face each other. */
export const facingOf = (stance: unknown, side: string): Facing =>
  FACINGS.find((facing) => facing === stance) ?? (side === "party" ? "north" : "south");

/** A machine with its pilot aboard, on no board. A pilot alone is read too, for rolling from their own sheet. */
export function machineOf(actor: Actor): Machine | null {
  const machine = modelOf(actor, MachineModel);
  const pilot = modelOf(machine ? pilotOf(actor) : actor, PilotModel);
  if (!machine && !pilot) return null;
  const onFoot: Machine = {
    ...OUTWARD,
    ...{ id: actor.id ?? "", name: actor.name, side: "party", place: null, hidden: false, facing: "north" },
    ...{ body: "humanoid", pools: [], gear: [], statuses: [], lingering: [], abilities: [], standing: {} },
    piloted: !!pilot,
    stats: Object.fromEntries(SKILLS.map((id) => [id, pilot?.stats[id] ?? 0])),
    specials: SPECIALS.filter((id) => pilot?.specials[id]),
  };
  if (!machine) return onFoot;

  const { hp, stats, body, mustMove, leads, level, policy, quiet } = machine;
  const abilities = abilitiesOf(actor);
  const handHeld = abilities.filter(({ traits }) => traits.handHeld).map(({ id }) => id);
  const shield = shieldOf(actor);
  const source = text("JINKEI.mecha.term.machine");
  return {
    ...{ ...onFoot, body, mustMove, leads, level, policy, quiet, abilities },
    pools: [
      { id: "hp", name: "", label: text("JINKEI.mecha.durability"), value: hp.value, max: hp.max },
      ...counterPools(machine.counters),
    ],
    stats: { ...onFoot.stats, ...Object.fromEntries(FRAME.map((id) => [id, stats[id]])) },
    gear: SKILLS.map((stat) => ({ source, stat, amount: stats[stat] })),
    statuses: [...actor.statuses],
    lingering: structuredClone(machine.lingering),
    inHand: handHeld.find((id) => id === machine.inHand) ?? handHeld[0] ?? "",
    shield: shield ? { name: shield.parent.name, armour: shield.armour } : null,
    shieldLeft: shield?.left ?? 0,
  };
}

const OWN_FIELDS = ["level", "inHand", "quiet"];

export const mechaReader: Reader = {
  rules: mechaSettings.current,
  unit: machineOf,
  absence: ({ actor, name }) =>
    modelOf(actor ?? undefined, PilotModel) ? text("JINKEI.mecha.onFoot", { name }) : null,
  units: (whole, { stance }) => [{ ...whole, facing: facingOf(stance, whole.side) }],
  stance: (_battle, unit: Unit) => ("facing" in unit ? String(unit.facing) : ""),
  isCharacter: (actor) => !modelOf(actor, EnemyModel),
  async write({ actor }, changes) {
    const own = changes.filter(({ path }) => OWN_FIELDS.includes(path[2] ?? ""));
    if (own.length) await actor?.update(Object.fromEntries(own.map(({ path, after }) => [`system.${path[2]}`, after])));
    const left = changes.find(({ path }) => path[2] === "shieldLeft")?.after;
    const shield = actor && shieldOf(actor);
    if (shield && typeof left === "number") {
      const damage: object = { system: { used: shield.durability - left } };
      await shield.parent.update(damage);
    }
    return changes;
  },
};
