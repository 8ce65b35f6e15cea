import { text } from "../../basics/text";
import { dealsDamage } from "../../core/ability";
import { SIDES } from "../../core/sides";
import { defineRuleset } from "../../rules/define-ruleset";
import { abilityOf } from "../../rules/validate";
import { isHostile } from "./abilities";
import { abilities, aiming, planUse, reshaping, previewer } from "./aiming";
import { attack, sheetRolls, useCommand } from "./attack";
import { byHand } from "./by-hand";
import { statInUse, sumTerms } from "./class-terms";
import { coverOverlay, hoverOverlay, overlays, overview, rowResults, selectionOverlay, turnOptions } from "./display";
import { OWN_EFFECTS } from "./effects";
import { hinderCommand, moveCommand, planMove } from "./movement";
import { redact } from "./redact";
import { lifecycle, nextCommand } from "./round";
import { placeUnit, standRefusal } from "./special/company";
import { sw25Dice } from "./special/dice";
import { boardIn } from "./special/hexes";
import { disclosed } from "./special/lore";
import { rejoinCommand } from "./special/rejoin";
import { mountCommand } from "./special/riding";
import { FIRST_STATE, stateSchema, type SwBattle } from "./state";
import { statuses } from "./statuses";
import { tactics } from "./tactics";
import { threats } from "./threats";
import { doneCommand, standCommand } from "./turn";
import { isAble, firstPart } from "./unit";

/** ソード・ワールド2.5 on hexes: the sides take turns, and each side's units act in any order. */
export const sw25 = defineRuleset<SwBattle>({
  id: "sw25",
  boards: ["hex"],
  board: boardIn,
  dice: sw25Dice,
  sides: SIDES,
  firstState: FIRST_STATE,
  stateSchema,
  commands: [
    moveCommand,
    useCommand,
    hinderCommand,
    mountCommand,
    standCommand,
    doneCommand,
    nextCommand,
    rejoinCommand,
  ],
  lifecycle,
  abilities,
  effects: { own: OWN_EFFECTS },
  attack,
  reshaping,
  movement: { placeUnit, standRefusal },
  stats: {
    // The statuses of a monster count for each of its parts.
    bearer(battle, unit) {
      const { statuses } = firstPart(battle, unit);
      return statuses === unit.statuses ? unit : { ...unit, statuses };
    },
    inUse: statInUse,
    situation: sumTerms,
  },
  statuses,
  byHand,
  odds: {
    basis(battle, order) {
      const ability = abilityOf(battle, battle.units[order.unit], order.ability);
      if (!ability || !isHostile(ability)) return null;
      return { harms: dealsDamage(ability), assumes: text("JINKEI.odds.assumes.sw25") };
    },
  },
  sheetRolls,
  planMove,
  planUse,
  aiming,
  previewer,
  turnOptions,
  overview,
  overlays,
  selectionOverlay,
  coverOverlay,
  hoverOverlay,
  isFallen: (battle, unit) => !isAble(battle, unit),
  rowResults,
  threats,
  tactics,
  redact,
  disclosed,
});
