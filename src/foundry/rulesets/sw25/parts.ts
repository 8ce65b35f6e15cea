import type { Ability } from "../../../engine/core/ability";
import { strikeAbility } from "../../../engine/rulesets/sw25/special/weapons";
import { EVERY_PART } from "../../../engine/rulesets/sw25/stats";
import { t } from "../../host/language";
import { art } from "../../state/models/defaults";
import type { MonsterModel } from "./actors";

/** A monster's parts in one shape. The first has an empty id, and `path` leads to a part's fields. */
export function partsIn(system: MonsterModel) {
  const { parts, part, core, hp, mp, strike, range, lingering, stats } = system.toObject();
  const first = { id: "", path: "system", q: 0, r: 0, part, core, hp, mp, strike, range, lingering, stats };
  const rest = Object.entries(parts).map(([id, each]) => ({ id, path: `system.parts.${id}`, ...each }));
  rest.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  return [first, ...rest].map((each, index) => ({
    ...each,
    number: index + 1,
    name: each.part || t("JINKEI.sw25.sheet.partNumber", { number: index + 1 }),
  }));
}

export type Part = ReturnType<typeof partsIn>[number];

/** The ids of the parts that have an ability. One whose parts have all been deleted falls to the first. */
export function bearersOf({ bearers, parts }: MonsterModel, ability: string): string[] {
  const ids = (bearers[ability] ?? "").split(",").filter((id) => !id || id === EVERY_PART || Object.hasOwn(parts, id));
  return ids.length ? ids : [""];
}

export const strikeId = ({ id }: Part): string => `strike${id}`;

export function strikesOf(part: Part): Ability[] {
  if (!part.strike) return [];
  const name = part.part ? t("JINKEI.sw25.sheet.strikeOf", { part: part.part }) : t("JINKEI.sw25.sheet.attack");
  const strike = strikeAbility(strikeId(part), name, part.strike, art("items/claws"));
  return [part.range ? { ...strike, attack: "ranged", range: "metres", max: part.range } : strike];
}
