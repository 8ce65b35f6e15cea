import { SIDES } from "../../core/sides";
import { defineRuleset } from "../../rules/define-ruleset";
import { abilities } from "./abilities";
import { attack, odds } from "./attack";
import { boardIn, ROWS } from "./board";
import { byHand } from "./by-hand";
import { sheetRolls } from "./check";
import { commands } from "./commands";
import { hoverOverlay, overlays, overview, rowResults, selectionOverlay, turnOptions } from "./display";
import { movement, planMove } from "./movement";
import { redact } from "./redact";
import { stackBreaks } from "./special/break-window";
import { EQUIPMENT_TRAITS, reshaping, standUpEffect, toppleEffect } from "./special/equipment";
import { FIRST_STATE, stateSchema, type MechaBattle } from "./state";
import { tactics } from "./tactics";
import { aiming, planUse, previewer } from "./targeting";
import { statuses } from "./statuses";
import { threats } from "./threats";
import { lifecycle } from "./turn";
import { isWrecked } from "./unit";

export const mecha = defineRuleset<MechaBattle>({
  id: "mecha",
  boards: ["facing", "rows"],
  rows: ROWS,
  sides: SIDES,
  firstState: FIRST_STATE,
  stateSchema,
  board: boardIn,
  commands,
  lifecycle,
  abilities: { ...abilities, traits: EQUIPMENT_TRAITS },
  effects: { own: [toppleEffect, standUpEffect], without: ["revive"] },
  attack,
  triggers: { order: stackBreaks },
  movement,
  statuses,
  byHand,
  odds,
  sheetRolls,
  planMove,
  planUse,
  reshaping,
  aiming,
  previewer,
  turnOptions,
  overview,
  overlays,
  selectionOverlay,
  hoverOverlay,
  isFallen: (_battle, unit) => isWrecked(unit),
  rowResults,
  threats,
  tactics,
  redact,
});
