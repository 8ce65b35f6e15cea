import type { Fields, NestedFields } from "../basics/fields";
import type { Term } from "../basics/sum";
import type { Text } from "../basics/text";
import type { PlaceId } from "../boards/common/layout";
import type { Ability } from "../core/ability";
import { Act } from "../core/act";
import type { Battle, UnitOf } from "../core/battle";
import type { Observations } from "../core/branches";
import type { Enumerator } from "../core/enumerator";
import type { Unit, UnitId } from "../core/unit";
import type { Outcome } from "../dice/dialect";
import type { Distribution } from "../dice/distribution";
import type { CommandRule } from "./command";
import type { EffectRule, Problem } from "./effect";
import type { Options, Overview, UseOrder } from "./plans";
import type { BoardRules } from "./ruleset";
import type { TacticHints } from "./tactics";
import type { EffectContext, Hit, Listener, Trigger, Use } from "./use";

/*
 * What a game declares. `defineRuleset` fills in whatever it leaves out, and the shared rules then find it with `gameOf`.
 */

export type Stage = Overview["stage"];

/** The stages of a fight, and what follows any action. The turn order is in the game's own "next" command. */
export interface Lifecycle<B extends Battle> {
  stage(battle: B): Stage;
  round(battle: B): number;
  /** Whether it can act, its turn aside. */
  isAble(battle: B, unit: UnitOf<B>): boolean;
  /** Whether its side has yet to lose while it is there. By default, whether it is able. */
  stillFights(battle: B, unit: UnitOf<B>): boolean;
  /** What must be put right before a fight begins. */
  startRefusals(battle: B): Text[];
  /** Opens the first round. */
  begin(act: Act<B>): void;
  /** The first line of the card that ends the fight. */
  endSummary(round: number): Text;
  /** Clears what is the game's own, and sets the stage to "over". */
  end(act: Act<B>): void;
  /** What follows every action by itself, such as rows that advance. It is called at any stage. */
  settle(act: Act<B>, before: B): void;
  /** What running out of HP does to one unit, with no roll. It must work on no board. */
  fall(act: Act<B>, unit: UnitId): void;
  /** What HP typed back above 0 does. */
  rise(act: Act<B>, unit: UnitId): void;
}

/** What abilities can be built from, and when they can be used. */
export interface AbilityRules<B extends Battle> {
  timings: readonly string[];
  /** The timings at which an ability answers a roll, and those at which it can negate what it answers. */
  answersRolls: readonly string[];
  negates: readonly string[];
  /** Its own timings at which an ability is offered in a prompt. */
  offeredTimings: readonly string[];
  /** What an effect's `stat`, `status` and `attribute` can name. No attributes means that damage has none. */
  stats: readonly string[];
  statuses(rules: B["rules"]): readonly string[];
  attributes(rules: B["rules"]): readonly string[];
  /** Whether it reads an ability's `min`. Without one, its sheet has no control to mend that with. */
  hasMinimumRange: boolean;
  /** Whether a turn has one main action, which further actions can follow. */
  hasMainAction: boolean;
  /** Translation keys, where the game words a problem in its own terms. */
  wording: Record<"noAbility" | "costPool" | "effect" | "attribute" | "always" | "needsCheck" | "negate", string>;
  /** The fields that only this game's abilities have. */
  traits: Fields;
  /** The fields of its weapons, and the ability that a weapon amounts to. */
  weapon: { fields: NestedFields; toAbility(weapon: Pick<Ability, "id" | "name" | "img">): Ability };
  /** Traits that an ability item stores beside its common fields, and not under `traits`. */
  topLevelTraits: Fields;
  /** What only this game finds wrong with an ability as it was built. */
  validate(ability: Ability, rules: B["rules"], owner?: Unit): Problem[];
  /** What only this game flags, and does not refuse. */
  cautions(ability: Ability): Problem[];
  /** All that a unit can use. By default, its `abilities`. */
  of(battle: B, unit: UnitOf<B>): Ability[];
  /** An action that is aimed and used as an ability is, but that a button offers in place of the list of abilities. */
  builtIn(unit: UnitOf<B>, id: string): Ability | undefined;
  nameOf(ability: Ability): string | Text;
  /** False for an action of the game's own that no option can change. */
  takesOptions(ability: Ability): boolean;
  /** The abilities that an order declares along with this one, and that lend it their options. */
  declaredWith(unit: UnitOf<B>, ability: Ability, order: UseOrder): Ability[];
  /** The tags that follow from the game's own fields, such as an element. */
  tags(ability: Ability, rules: B["rules"]): string[];
  /** Why it cannot be used just now, whatever its target. */
  refusals(battle: B, unit: UnitOf<B>, ability: Ability): Text[];
}

/**
 * The steps of using an ability, in the order that `useAbility` takes them. Odds run these same steps. So each hands
 * on only what it returns or sets on the act, and `contest` returns only what `apply` needs.
 */
export interface AttackSteps<B extends Battle, U extends Use = Use, H extends Hit = Hit> {
  /** Before the order is judged, as when acting begins a turn. */
  prepare(act: Act<B>, user: UnitId, ability: Ability): void;
  /** Spends the action that it takes. */
  spend(act: Act<B>, use: U): void;
  /** By default the use is carried out once, at once. */
  playOut(act: Act<B>, use: U): void;
  /** The same for a use that an event has set off. It takes no action, and has its targets already. */
  playTriggered(act: Act<B>, use: U): void;
  chooseTargets(act: Act<B>, use: U): UnitId[];
  /** Lets others answer the declaration. Gives the targets that are left, or null if it is stopped. */
  declare(act: Act<B>, use: U, targets: UnitId[]): UnitId[] | null;
  /** The check and the defences. Null if it fails outright. */
  contest(act: Act<B>, use: U, targets: UnitId[]): H[] | null;
  /** By default every effect lands on everyone who was hit. */
  apply(act: Act<B>, use: U, hits: H[]): void;
  /** The game's arithmetic for one damage effect. */
  damage(act: Act<B>, context: EffectContext<U>): void;
  /** Follows whether or not anything was hit. */
  finish(act: Act<B>, use: U): void;
}

/** Who may answer an event, and in what order. An ability answers the triggers that name its timing. */
export interface TriggerRules<B extends Battle, T extends Trigger = Trigger> {
  /** In the order that they are asked. */
  answerers(battle: B, trigger: T): UnitOf<B>[];
  /** Whether an ability of the right timing can answer, for its range and the like. */
  suits(battle: B, unit: UnitOf<B>, ability: Ability, trigger: T): boolean;
  /** Such as `allAtOnce` or `firstToAnswer`. */
  order(act: Act<B>, trigger: T): void;
  passLabel: Text;
}

export interface MovementRules<B extends Battle> {
  /** Puts a unit in a place, with whatever goes along with it. `from` is the last place that it passed. */
  placeUnit(act: Act<B>, unit: UnitId, to: PlaceId, from?: PlaceId): void;
  /** Why a unit could not be put there by force: it is taken, it is the other side's, or the unit cannot be shifted. */
  standRefusal(battle: B, unit: UnitOf<B>, to: PlaceId): Text | null;
}

/** What a stat is being read for. An `Act` serves as one. */
export interface StatContext<B extends Battle = Battle> {
  battle: B;
  ability?: Ability;
  /** The other party: a check's opponent, or a blow's target. */
  other?: UnitId;
}

export interface StatRules<B extends Battle> {
  /** The unit with every status that tells on it. */
  bearer(battle: B, unit: UnitOf<B>): Unit;
  /** The stat that is read in place of this one, as a spell reads its own school's 魔力. */
  inUse(context: StatContext<B>, unit: UnitOf<B>, stat: string): string;
  /** What the situation adds, such as the ground that it stands on. */
  situation(context: StatContext<B>, unit: UnitOf<B>, stat: string): Term[];
}

export type ActionSlot = "minor" | "major";

/** A check against a fixed number. */
export interface FixedCheck {
  key: string;
  unit: UnitId;
  stat: string;
  difficulty: number;
}

/** What the shared rules for bad statuses need of a game. */
export interface StatusHooks<B extends Battle> {
  /** Whether a status still hurts it. */
  suffers(battle: B, unit: UnitOf<B>): boolean;
  /** Takes HP that no armour reduces, with all that follows from losing the last of it. */
  wound(act: Act<B>, unit: UnitId, key: string, terms: Term[]): void;
  /** Rolls the game's own kind of check, and writes it on the card. */
  passes(act: Act<B>, check: FixedCheck): boolean;
  /** Why a unit has no such action left, whatever its statuses. */
  slotRefusal(battle: B, unit: UnitOf<B>, slot: ActionSlot): Text | null;
  spendSlot(act: Act<B>, unit: UnitId, slot: ActionSlot): void;
  /** Whether the game has a command of its own by which its bearer ends this status. */
  hasOwnRecovery(status: string): boolean;
}

export interface DamageKind {
  id: string;
  name: string | Text;
}

/** Damage that a user applies by hand. It comes from nobody and from no side. */
export interface HandBlow {
  key: string;
  unit: UnitId;
  kind: string;
  /** The amount, and then what halves it. */
  terms: Term[];
  /** It has only the attribute, for whatever reads tags. */
  ability: Ability;
}

/** What the commands by hand need of a game. */
export interface HandHooks<B extends Battle> {
  /** The ways in which it reduces damage, the usual one first. */
  kinds(rules: B["rules"]): DamageKind[];
  /** Takes armour off, and then HP, with all that follows. */
  hurt(act: Act<B>, blow: HandBlow): void;
  heal(act: Act<B>, unit: UnitId, amount: number): void;
  lowestHp: number;
  /** Whether it is the other side's turn, in a game where each side's turns count rounds down. */
  isOffTurn(battle: B, unit: UnitOf<B>): boolean;
}

/** How options change where an ability reaches. Each gives nothing for an ability that has no such thing. */
export interface Reshaping<B extends Battle> {
  range(ability: Ability, extend: (length: number) => number, rules: B["rules"]): Ability | undefined;
  radius(ability: Ability, extend: (length: number) => number, rules: B["rules"]): Ability | undefined;
  area(ability: Ability, area: Ability["area"], radius: number): Ability | undefined;
}

/** What the odds of an aim are about. */
export interface OddsBasis {
  /** It is meant to deal damage. */
  harms: boolean;
  /** The chance to hit rests on none of the target's hidden numbers. */
  openHit?: boolean;
  assumes: Text;
}

export interface OddsRules<B extends Battle> {
  /** Null for what is no attack. */
  basis(battle: B, order: UseOrder): OddsBasis | null;
  /** For an action with too many dice to run down every path. Null leaves it to the pipeline. */
  shortCut(enumerator: Enumerator<B>, order: UseOrder): Distribution<Observations> | null;
}

/** Rolls from a sheet, with no target and no cost. */
/** What a check from a sheet came to, for holding against a target. */
export interface SheetCheck {
  /** What the game's own rules make of the roll, whatever the target. */
  outcome: Outcome | null;
  /** What must reach the target, where that is not the total of the first row. */
  score?: number;
}

export interface SheetRollRules<B extends Battle> {
  refusal(unit: UnitOf<B>): Text | null;
  /** The stats that its sheet can roll, and so that the GM can ask for. */
  checks(unit: UnitOf<B>): readonly string[];
  /** What a target is held against, where that is not the total. */
  targetName?: Text;
  stat(act: Act<B>, unit: UnitOf<B>, stat: string): SheetCheck;
  /** Its check and its amounts. Nothing is applied. */
  ability(act: Act<B>, unit: UnitOf<B>, ability: Ability): void;
}

export interface Game<B extends Battle = Battle> extends BoardRules<B> {
  commands: CommandRule<B>[];
  lifecycle: Lifecycle<B>;
  abilities: AbilityRules<B>;
  effects: EffectRule<B>[];
  attack: AttackSteps<B>;
  triggers: TriggerRules<B>;
  /** In the order that they hear an event. */
  listeners: Listener[];
  movement: MovementRules<B>;
  stats: StatRules<B>;
  statuses: StatusHooks<B>;
  byHand: HandHooks<B>;
  reshaping: Reshaping<B>;
  odds: OddsRules<B>;
  sheetRolls: SheetRollRules<B>;
  tactics?: Partial<TacticHints<B>>;
  /** Its turn and its moves. `abilities` are those that it has but cannot use, such as a dropped weapon. */
  turnOptions(battle: B, unit: UnitOf<B>, form: string): TurnOptions | null;
}

export type TurnOptions = Omit<Options, "abilities" | "buttons"> & Partial<Pick<Options, "abilities">>;

const GAMES = new Map<string, unknown>();

export function registerGame<B extends Battle>(game: Game<B>): void {
  GAMES.set(game.id, game);
}

export const hasGame = (id: string): boolean => GAMES.has(id);

let loadGame: ((id: string) => unknown) | undefined;

/** For a host that loads each game when it is first asked for. */
export function whenGameMissing(load: (id: string) => unknown): void {
  loadGame = load;
}

function loaded(id: string): unknown {
  loadGame?.(id);
  return GAMES.get(id);
}

/** A game's own steps call the shared rules, which call back. Looking the game up keeps that out of the imports. */
export function gameOf<B extends Battle = Battle>({ ruleset }: Pick<B, "ruleset"> | B): Game<B> {
  const game = GAMES.get(ruleset) ?? loaded(ruleset);
  if (!game) throw new Error(`There is no rule set "${ruleset}".`);
  // A battle is only ever read by the game whose id it has.
  return game as Game<B>;
}
