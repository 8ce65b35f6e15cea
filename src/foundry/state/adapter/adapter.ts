import type { Text } from "../../../engine/basics/text";
import type { Privacy } from "../../../engine/core/battle";
import type { StatusRule } from "../../../engine/core/unit";
import type { Break, Rest } from "../../../engine/rules/intermission";
import type { AbilitySheetConfig } from "./ability-sheet";
import type { Reader } from "./reader";
import type { StoredList } from "./stored-list";

type SheetClass = Parameters<typeof foundry.applications.apps.DocumentSheetConfig.registerSheet>[2];

/** By the name of each type in `system.json`. */
export type DocumentTypes = Record<string, [model: object, sheet: SheetClass]>;

/** The documents that the self-check tries the host with. */
export interface Fixtures {
  character: Actor.SubType;
  npc: Actor.SubType;
  /** The data of an NPC that outlasts any blow and is asked nothing. */
  sturdy: object;
  weapon: { type: Item.SubType; system: object };
}

/** A shipped status has no name of its own, and is named by `JINKEI.status.<id>`. */
export interface StatusLook {
  id: string;
  name: string;
  img: string;
}

/** A button on a token's HUD. */
export interface HudControl {
  id: string;
  icon: string;
  label: string;
  current: boolean;
  press(): unknown;
}

/** What a break between fights changes on one actor. */
export interface Reset extends Rest {
  changes: Record<string, unknown>;
  items: Item[];
  /** One for each thing that changes. */
  lines: Text[];
}

/** A chat card that one rule set draws and referees by itself. */
export interface OwnCard {
  /** For this page's user. */
  draw(content: Element): Promise<void>;
  /** On the referee's page, with whatever its sender sent. Resolves to why not, or to null. */
  press(press: unknown, sender: User, privacy: Privacy): Promise<Text | null>;
}

/** All that shared Foundry code knows of a rule set. */
export interface RulesetAdapter {
  id: string;
  actors: DocumentTypes;
  items: DocumentTypes;
  reader: Reader;
  /** Made afresh each time, since the language and the settings can change. Its rule set must have loaded. */
  abilitySheet(): AbilitySheetConfig;
  /** What its actors' token HUD offers. */
  statuses(): StatusLook[];
  /** The setting that holds its bad statuses. */
  statusList?(): StoredList<StatusRule>;
  /** Runs during `init`. */
  registerSettings(): void;
  /** Only the rule set that a new board starts with needs these. */
  fixtures?(): Fixtures;
  /** Null for a message that is not one of its own cards. */
  card?(message: ChatMessage): OwnCard | null;
  /** Runs during `init`. */
  registerHooks?(): void;
  /** The functions that it adds to `game.system.api`. */
  api?: object;
  /** Where an item of this kind keeps `power` and `row`, if it makes a power roll. */
  ratedPath?(type: string, system: object): string | null;
  /** Its own controls on a token's HUD. */
  hud?(token: TokenDocument): HudControl[];
  /** Adds to what a break between fights resets, beyond HP, MP, counters, uses and bad statuses. */
  reset?(actor: Actor, kind: Break, reset: Reset): void;
}

/** Filled at `init`. Importing the adapters here would make a loop, since their sheets use the code that reads this. */
export const ADAPTERS = new Map<string, RulesetAdapter>();

export const adapterOf = (actor: Actor | null | undefined): RulesetAdapter | undefined =>
  [...ADAPTERS.values()].find((adapter) => Object.hasOwn(adapter.actors, actor?.type ?? ""));

/** The rule set that most of these actors are of. */
export function commonestRuleset(actors: Actor[]): string | undefined {
  const ids = actors.flatMap((actor) => adapterOf(actor)?.id ?? []);
  const count = (id: string) => ids.filter((each) => each === id).length;
  return [...new Set(ids)].sort((a, b) => count(b) - count(a))[0];
}

export const isFixture = (actor: Actor | null): boolean => !!actor && !!adapterOf(actor)?.reader.isFixture?.(actor);

export const ownCardOf = (message: ChatMessage | undefined): OwnCard | undefined =>
  message && [...ADAPTERS.values()].flatMap((adapter) => adapter.card?.(message) ?? [])[0];
