import { unitIn, type Battle } from "../core/battle";
import { TRIGGER } from "../core/trigger-part";
import type { UnitId } from "../core/unit";
import { auraOverlays } from "./auras";
import type { CommandRule } from "./command";
import { buttonsOf, perform, trackerButtonsOf } from "./commands";
import {
  DEFAULT_ABILITIES,
  DEFAULT_ATTACK,
  DEFAULT_LIFECYCLE,
  DEFAULT_MOVEMENT,
  DEFAULT_ODDS,
  DEFAULT_RESHAPING,
  DEFAULT_SHEET_ROLLS,
  DEFAULT_STATS,
  defaultTriggers,
  SHARED_COMMANDS,
  SHARED_LISTENERS,
} from "./defaults";
import type { EffectRule } from "./effect";
import { SHARED_EFFECTS } from "./effects";
import {
  gameOf,
  registerGame,
  type AbilityRules,
  type AttackSteps,
  type Game,
  type HandHooks,
  type Lifecycle,
  type MovementRules,
  type OddsRules,
  type Reshaping,
  type SheetRollRules,
  type StatRules,
  type StatusHooks,
  type TriggerRules,
} from "./game";
import { gatedPlans } from "./gated-plans";
import { DEFAULT_HAND_HOOKS } from "./hand-hooks";
import { optionPlans } from "./option-plans";
import { NO_OPTIONS, type Options } from "./plans";
import type { BoardRules, Ruleset } from "./ruleset";
import { rollFromSheet } from "./sheet-roll";
import { DEFAULT_STATUS_HOOKS } from "./status-hooks";
import { triggerRefusal } from "./trigger-problems";
import { validate } from "./validate";
import { withZones } from "./zones";

/** Its `Needed` members, and any of the rest. */
type Part<Whole, Needed extends keyof Whole = never> = Pick<Whole, Needed> & Partial<Whole>;

/** A game as it is written: only what is its own. */
export interface GameDeclaration<B extends Battle> extends BoardRules<B>, Pick<Game<B>, "turnOptions" | "tactics"> {
  /** With "next" and "move". It has "start", "end" and "use" without saying so. */
  commands: CommandRule<B>[];
  lifecycle: Part<Lifecycle<B>, "stage" | "round" | "isAble" | "begin" | "end">;
  abilities: Part<AbilityRules<B>, "timings" | "stats" | "refusals">;
  /** It has every shared effect but those that it goes `without`. One of its `own` replaces a shared one of that type. */
  effects?: { own?: EffectRule<B>[]; without?: string[] };
  attack: Part<AttackSteps<B>, "contest" | "damage">;
  triggers?: Part<TriggerRules<B>>;
  movement?: Part<MovementRules<B>>;
  stats?: Part<StatRules<B>>;
  statuses?: Part<StatusHooks<B>>;
  byHand?: Part<HandHooks<B>>;
  reshaping?: Part<Reshaping<B>>;
  odds?: Part<OddsRules<B>>;
  sheetRolls: Part<SheetRollRules<B>, "stat">;
}

/** An own rule takes the place in the list of the shared one that it replaces. */
function byType<Rule extends { type: string }>(own: Rule[], shared: Rule[]): Rule[] {
  return [...new Map([...shared, ...own].map((rule) => [rule.type, rule])).values()];
}

function withDefaults<B extends Battle>(game: GameDeclaration<B>): Game<B> {
  const { own = [], without = [] } = game.effects ?? {};
  const sharedEffects = SHARED_EFFECTS.filter(({ type }) => !without.includes(type));
  const unclaimed = SHARED_COMMANDS.filter(({ type }) => !game.commands.some((each) => each.type === type));
  return {
    ...game,
    ...optionPlans(gatedPlans(game)),
    ...withZones(game),
    commands: [...game.commands, ...unclaimed],
    effects: byType(own, sharedEffects),
    lifecycle: { ...DEFAULT_LIFECYCLE, stillFights: game.lifecycle.isAble, ...game.lifecycle },
    abilities: { ...DEFAULT_ABILITIES, ...game.abilities, timings: [...game.abilities.timings, TRIGGER] },
    listeners: SHARED_LISTENERS,
    attack: { ...DEFAULT_ATTACK, ...game.attack },
    triggers: { ...defaultTriggers<B>(), ...game.triggers },
    movement: { ...DEFAULT_MOVEMENT, ...game.movement },
    stats: { ...DEFAULT_STATS, ...game.stats },
    statuses: { ...DEFAULT_STATUS_HOOKS, ...game.statuses },
    byHand: { ...DEFAULT_HAND_HOOKS, ...game.byHand },
    reshaping: { ...DEFAULT_RESHAPING, ...game.reshaping },
    odds: { ...DEFAULT_ODDS, ...game.odds },
    sheetRolls: { ...DEFAULT_SHEET_ROLLS, ...game.sheetRolls },
  };
}

function optionsOf<B extends Battle>(battle: B, id: UnitId, form: string): Options {
  const { abilities, turnOptions } = gameOf(battle);
  const unit = unitIn(battle, id);
  const turn = unit && turnOptions(battle, unit, form);
  if (!turn) return NO_OPTIONS;
  let listed: Options["abilities"] | undefined;
  let budget: Options["budget"] | undefined;
  let buttons: Options["buttons"] | undefined;
  const usable = () =>
    abilities.of(battle, unit).map((ability) => ({
      id: ability.id,
      refusal: triggerRefusal(ability) ?? abilities.refusals(battle, unit, ability)[0] ?? null,
      mend: validate(battle, ability, unit).length > 0,
    }));
  return {
    active: turn.active,
    forms: turn.forms,
    moves: turn.moves,
    abilityCost: turn.abilityCost,
    // The overlay of moves never asks for these. A unit may have dozens to validate, and each button tries its order.
    get abilities() {
      return (listed ??= [...usable(), ...(turn.abilities ?? [])]);
    },
    get budget() {
      return (budget ??= turn.budget);
    },
    get buttons() {
      return (buttons ??= buttonsOf(battle, unit));
    },
  };
}

/** Makes a rule set of a game's declaration and the shared rules. */
export function defineRuleset<B extends Battle>(declaration: GameDeclaration<B>): Ruleset<B> {
  const game = withDefaults(declaration);
  registerGame(game);
  const { coverOverlay } = game;
  return {
    ...game,
    perform,
    sheetRoll: rollFromSheet,
    options: optionsOf,
    selectionOverlay: (battle, unit, from) => [
      ...(game.selectionOverlay?.(battle, unit, from) ?? []),
      ...auraOverlays(battle, unit, from),
    ],
    ...(coverOverlay && {
      coverOverlay: (battle, unit, from) => [...coverOverlay(battle, unit, from), ...auraOverlays(battle, unit, from)],
    }),
    overview: (battle, seen) => ({ ...game.overview(battle, seen), buttons: trackerButtonsOf(battle) }),
  };
}
