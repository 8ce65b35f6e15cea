import { rememberedLately } from "../basics/remembered";
import type { Battle } from "../core/battle";
import type { Unit } from "../core/unit";

/** Who has which abilities. */
export type Roster = readonly Pick<Unit, "id" | "abilities">[];

let latest: Roster = [];

const rosterAmong = rememberedLately((units: Battle["units"]): Roster => {
  const roster = Object.values(units);
  const isSame =
    roster.length === latest.length &&
    roster.every(({ id, abilities }, at) => abilities === latest[at]?.abilities && id === latest[at].id);
  return isSame ? latest : (latest = roster);
});

/** Keeps what is worked out from everyone's abilities. Each write makes new units, but few change an ability. */
export function rememberedForRoster<T extends NonNullable<unknown>>(work: (roster: Roster) => T) {
  const known = rememberedLately(work);
  return ({ units }: Pick<Battle, "units">): T => known(rosterAmong(units));
}
