import {
  arrayField,
  choiceField,
  countField,
  defaultsOf,
  flagField,
  formulaField,
  groupField,
  intField,
  listedField,
  stringField,
  type ValuesOf,
} from "../basics/fields";
import { text, type Text } from "../basics/text";
import type { PlaceId } from "../boards/common/layout";
import type { Ability, Duration } from "./ability";
import { plainWord, type Condition } from "./ability-parts";
import type { Temperament } from "./temperament";

/** A token's id, or for a further part of that token, `token/part`. */
export type UnitId = string;

export const partId = (token: string, part: string): UnitId => `${token}/${part}`;
export const tokenOf = (unit: UnitId): string => (unit.includes("/") ? unit.slice(0, unit.indexOf("/")) : unit);

/** A token or one part of it, as the rules see it. It is read from the documents for each command, and never stored. */
export interface Unit {
  id: UnitId;
  name: string;
  /** Its short name, when it is one of a token's several parts. */
  part?: string;
  side: string;
  /** Null when it stands off the board. */
  place: PlaceId | null;
  hidden: boolean;
  pools: Pool[];
  stats: Record<string, number>;
  /** What worn gear adds to stats. */
  gear: Bonus[];
  statuses: string[];
  lingering: Lingering[];
  abilities: Ability[];
  /** For each topic of prompt, the answer given without asking. */
  standing: Record<string, Standing>;
  temperament?: Temperament;
}

export const STANDINGS = ["ask", "always", "never"] as const;
export type Standing = (typeof STANDINGS)[number];

/** HP and MP have the ids "hp" and "mp", and no name. The rest are counters that the user named. */
export interface Pool {
  id: string;
  name: string;
  /** What its rule set calls it, where that is not HP or MP. */
  label?: Text;
  value: number;
  /** 0 is no limit. */
  max: number;
}

export interface Bonus {
  source: string | Text;
  stat: string;
  amount: number;
}

/** A modifier or a status that an ability left behind. */
export interface Lingering extends Bonus {
  /** The status to take away when it ends, or empty. */
  status: string;
  until: Duration;
  /** How many are left, when it lasts for "rounds". */
  rounds?: number;
  /** Set where it is no plain modifier or status: the type of the effect that left it, or of a `Memory`. */
  type?: string;
  /** The tags that it is about, and for a tag that it grants, those of the abilities that get it. */
  tag?: string;
  to?: string;
  /** It counts only while these hold, and `level` is what `@level` reads in them. */
  while?: Condition[];
  level?: number;
  /** Of a `Memory`: the round that it counts for, and the id of the ability that was used. */
  round?: number;
  ability?: string;
  /** Set if it was put on by hand. An open one is shown to all who see its bearer, as its card was. */
  marker?: "open" | "private";
  /** It began in the other side's turn, where that decides when it counts down. */
  offTurn?: boolean;
}

/** The ids that every rule set keeps for these states. "dead" is Foundry's own. */
export const DOWN = "down";
export const DEAD = "dead";
export const FLYING = "flying";
/** Only its own side sees it. */
export const CONCEALED = "concealed";
/** Foundry's own two. They change no numbers, and no rule reads them. */
export const INVISIBLE = "invisible";
export const BLINDED = "blind";

export const BARS = ["move", "minor", "major", "reaction", "ability"] as const;
export const STATUS_ENDS = ["cleanup", "minor", "major", "combat"] as const;

export type Bar = (typeof BARS)[number];

export const STATUS_MODIFIER_FIELDS = {
  /** The stat that it changes, or empty. */
  stat: listedField("JINKEI.sheet.ability.stat", "stats", { span: 4, none: "JINKEI.sheet.none" }),
  amount: intField("JINKEI.settings.status.amount", { span: 2 }),
};

/** It ends in whichever of its ways comes first. */
export const STATUS_FIELDS = {
  /** Empty for a shipped status that keeps its translated name. */
  name: stringField("JINKEI.sheet.name", { span: 3 }),
  ...STATUS_MODIFIER_FIELDS,
  /** Its modifiers after the first. */
  modifiers: arrayField(groupField(STATUS_MODIFIER_FIELDS)),
  /** The HP lost in each round, or empty. */
  damage: formulaField("JINKEI.settings.status.damage", { span: 2 }),
  /** "minor" and "major" are the action spent to shake it off. One with no rounds left also ends with the combat. */
  ends: choiceField("JINKEI.settings.status.ends", STATUS_ENDS, (id) => text(`JINKEI.settings.status.end.${id}`), {
    span: 3,
    initial: "cleanup",
  }),
  /** Abilities and weapons with any of these tags cannot be used. */
  barredTags: stringField("JINKEI.statuses.field.barredTags", { span: 6 }),
  /** It lasts as long as the effect that gives it says. */
  timed: flagField("JINKEI.statuses.field.timed", { span: 6 }),
  /** How many rounds it lasts where no effect says; 0 is no limit. */
  rounds: countField("JINKEI.statuses.field.rounds", { span: 3 }),
  endsOnDamage: flagField("JINKEI.statuses.field.endsOnDamage", { span: 6 }),
  /** An adjacent ally can spend their main action to end it. */
  endsByAlly: flagField("JINKEI.statuses.field.endsByAlly", { span: 6 }),
  /** The stat that its bearer rolls at each turn's end to shake it off, or empty. */
  check: listedField("JINKEI.statuses.field.check", "stats", { span: 4, none: "JINKEI.sheet.none" }),
  difficulty: intField("JINKEI.statuses.field.difficulty", { span: 2 }),
};

/** A bad status. */
export interface StatusRule extends ValuesOf<typeof STATUS_FIELDS> {
  id: string;
  img: string;
  bars: Bar[];
}

export const statusArt = (name: string): string => `systems/jinkei/assets/statuses/${name}.svg`;

/** A bad status that comes with a rule set. */
export const shippedRule = (id: string, ends: StatusRule["ends"], rule: Partial<StatusRule> = {}): StatusRule => ({
  id,
  ...defaultsOf(STATUS_FIELDS),
  img: statusArt(id),
  bars: [],
  ends,
  ...rule,
});

export const modifiersOf = ({ stat, amount, modifiers }: StatusRule) =>
  [{ stat, amount }, ...modifiers].filter((each) => each.stat !== "");

export const isDown = (unit: Unit): boolean => unit.statuses.includes(DOWN);
export const isDead = (unit: Unit): boolean => unit.statuses.includes(DEAD);

/** Finds a pool by id, or by the name that its user typed. */
export function poolOf(unit: Unit, name: string): Pool | undefined {
  for (const pool of unit.pools) if (pool.id === name) return pool;
  return poolTyped(unit, name);
}

function poolTyped(unit: Unit, name: string): Pool | undefined {
  const wanted = plainWord(name);
  const named = unit.pools.filter((pool) => pool.name !== "");
  return (
    unit.pools.find((pool) => plainWord(pool.id) === wanted) ??
    named.find((pool) => plainWord(pool.name) === wanted) ??
    // A formula is read without its spaces.
    named.find((pool) => plainWord(pool.name).replace(/\s/g, "") === wanted)
  );
}
