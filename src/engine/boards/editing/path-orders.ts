import type { Layout } from "../common/layout";
import { setTraits } from "../sugoroku/path-traits";

/** The traits that the GM lifts once their condition is met. */
export const BARRING_TRAITS = ["hidden", "closed"] as const;

export interface PathOrder {
  type: "path";
  path: string;
  trait: (typeof BARRING_TRAITS)[number];
  open: boolean;
}

/** Splits an edit made in a fight into the paths that it opens or shuts, which are actions, and all the rest. */
export function splitPathOrders(before: Layout, after: Layout): { orders: PathOrder[]; rest: Layout } {
  const orders: PathOrder[] = [];
  let rest = after;
  for (const { id, traits } of after.paths) {
    const was = before.paths.find((each) => each.id === id)?.traits ?? traits;
    const flipped = BARRING_TRAITS.filter((trait) => was.includes(trait) !== traits.includes(trait));
    if (!flipped.length) continue;
    for (const trait of flipped) orders.push({ type: "path", path: id, trait, open: was.includes(trait) });
    const kept = traits.filter((trait) => !flipped.some((each) => each === trait));
    rest = setTraits(rest, id, [...kept, ...flipped.filter((trait) => was.includes(trait))]);
  }
  return { orders, rest };
}
