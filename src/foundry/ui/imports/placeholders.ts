import * as v from "valibot";
import { same } from "../../../engine/basics/change";
import type { Learned } from "../../../interchange/common/piece";
import { reminderFields } from "../../../interchange/library/copies";
import { t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import { AbilityModel } from "../../state/models/ability";
import { art } from "../../state/models/defaults";
import { modelOf } from "../../state/models/model";
import { storedNotes } from "../../state/models/notes";
import { flagOf, placeholderFlag } from "./placeholder-flag";

const Origin = v.pipe(v.string(), v.parseJson(), v.object({ system: v.looseObject({}), counted: v.array(v.string()) }));

export function placeholderFor(ruleset: string, { name, kind, counted = [], builtIn }: Learned) {
  const words = t(counted.length ? "JINKEI.library.countedWords" : "JINKEI.library.words", { kind });
  const system = structuredClone(builtIn) ?? reminderFields(ruleset, words);
  return {
    name,
    type: "ability",
    img: art("items/ability"),
    system,
    flags: { [SYSTEM]: placeholderFlag(system, counted) },
  };
}

function workingsOf(item: Item): object | null {
  const system = modelOf(item, AbilityModel);
  return system && { ...system.toAbility(), id: "", name: "", img: "", used: 0, ...storedNotes(item) };
}

/** Null for any other item, and for a placeholder in which more than the name and the picture were changed. */
export function placeholderOf(item: Item): { counted: string[] } | null {
  const origin = v.safeParse(Origin, flagOf(item));
  if (!origin.success) return null;
  const data: object = { name: item.name, type: "ability", system: origin.output.system };
  // Each rule set names its own fields, which the types of Foundry do not list.
  return same(workingsOf(item), workingsOf(new Item.implementation(data as Item.CreateData))) ? origin.output : null;
}
