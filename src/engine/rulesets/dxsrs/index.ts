import { ids } from "../../core/orders";
import { SIDES } from "../../core/sides";
import { command } from "../../rules/command";
import { defineRuleset } from "../../rules/define-ruleset";
import { USE_FIELDS, useAbility } from "../../rules/use-ability";
import { abilities } from "./abilities";
import { attack, odds } from "./attack";
import { byHand } from "./by-hand";
import { sheetRolls, stats } from "./check";
import { overview, turnOptions } from "./display";
import { moveCommand, movement, planMove } from "./movement";
import { redact } from "./redact";
import { lifecycle, nextCommand, waitCommand } from "./round";
import { blockadeCommand } from "./special/blockade";
import { dxsrsDice } from "./special/dice";
import { doorCommand, pathCommand } from "./special/doors";
import { OWN_EFFECTS } from "./effects";
import { forgoCommand } from "./special/move-kinds";
import { boardIn, FIRST_STATE, stateSchema, type DxBattle } from "./state";
import { tactics } from "./tactics";
import { planUse, previewer } from "./targeting";
import { statuses } from "./statuses";
import { threats } from "./threats";
import { triggers } from "./triggers";
import { recoverCommand } from "./turn";
import * as v from "valibot";
import { isFallen, isGone } from "./unit";

const useCommand = command({
  type: "use",
  fields: { ...USE_FIELDS, exclude: v.optional(ids), finish: v.optional(v.boolean()) },
  perform: useAbility<DxBattle>,
});

export const dxsrs = defineRuleset<DxBattle>({
  id: "dxsrs",
  boards: ["square", "sugoroku", "block", "ranks", "mixed"],
  sides: SIDES,
  firstState: FIRST_STATE,
  stateSchema,
  board: boardIn,
  dice: dxsrsDice,
  // A unit's buttons come in this order.
  commands: [
    moveCommand,
    useCommand,
    forgoCommand,
    recoverCommand,
    doorCommand,
    blockadeCommand,
    waitCommand,
    nextCommand,
    pathCommand,
  ],
  lifecycle,
  abilities,
  effects: { own: OWN_EFFECTS },
  attack,
  triggers,
  movement,
  stats,
  statuses,
  byHand,
  odds,
  sheetRolls,
  planMove,
  planUse,
  previewer,
  turnOptions,
  overview,
  isFallen: (_battle, unit) => isFallen(unit) || isGone(unit),
  redact,
  threats,
  tactics,
});
