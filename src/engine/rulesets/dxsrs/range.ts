import type { Ability } from "../../battle/ability";
import type { RangeQuery } from "../../boards/board";
import type { Rules } from "./rules";

/** What a board needs to know to say whether an ability reaches a place. */
export function rangeQuery(ability: Ability, rules: Rules, flying: boolean): RangeQuery {
  const { attack } = ability;
  // 白兵攻撃: 自分がエンゲージしている対象にしか行えません
  const range = attack === "melee" ? "close" : ability.range;
  const passage = attack === "thrown" && !rules.thrownAsShot ? "walk" : ability.passage;
  return {
    min: range === "metres" ? ability.min : 0,
    max: { self: 0, close: 0, metres: ability.max, sight: Infinity }[range],
    passage: passage === "walk" && flying ? "fly" : passage,
    stretch: attack !== "none",
    // 射撃攻撃: 自分がエンゲージしていない対象にしか行えません
    apart: attack === "shot",
    sightOnly: range === "sight" && attack === "none",
    renegade: ability.renegade,
    overhead: flying,
  };
}
