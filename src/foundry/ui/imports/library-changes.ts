import * as v from "valibot";
import { MAX_LEARNED } from "../../../interchange/common/limits";
import type { Learned } from "../../../interchange/common/piece";
import { learnedBy } from "../../../interchange/library/learned";
import { abilityName, nameKeyOf } from "../../../interchange/library/names";
import type { Draft } from "../../../interchange/mapping/draft";
import { listed, t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import { copyOf, type Library } from "./library";
import { NO_PLACEHOLDER } from "./placeholder-flag";
import { placeholderFor, placeholderOf } from "./placeholders";
import type { ImportPlan, PreviewLine } from "./plan";

/** An actor's flag, with the keys of all that imports have given it. What was deleted or renamed is not given twice. */
const BROUGHT = "brought";
const Keys = v.fallback(v.array(v.string()), []);

/** After the weapons and a monster's special abilities. */
const FIRST_SORT = 2000;

const OUTCOMES = ["matched", "earned", "builtIn", "reminders"] as const;

/** The abilities that an import gives an actor by name and by level. Whatever the actor has already is left alone. */
export class LibraryChanges {
  readonly created: object[] = [];
  readonly updated: object[] = [];
  readonly warnings: string[] = [];
  /** To be written on the actor. Empty if they do not change. */
  readonly flags: object = {};
  readonly #lines: Record<(typeof OUTCOMES)[number], PreviewLine[]> = {
    matched: [],
    earned: [],
    builtIn: [],
    reminders: [],
  };
  readonly #ruleset: string;
  readonly #held: Map<string, Item>;
  readonly #brought: Set<string>;
  readonly #removed: string[] = [];
  readonly #trimmed: string[] = [];

  /** `actorSystem` is what the draft writes on the actor's own `system`. */
  constructor(
    draft: Draft,
    private readonly actor: Actor,
    actorSystem: object,
    private readonly library: Library,
  ) {
    const { getProperty, mergeObject, deepClone } = foundry.utils;
    this.#ruleset = draft.mapping.id;
    const abilities = actor.items.filter(({ type }) => type === "ability");
    this.#held = new Map(abilities.map((item) => [nameKeyOf(item.name), item]));
    this.#brought = new Set(v.parse(Keys, getProperty(actor.flags, `${SYSTEM}.${BROUGHT}`)));

    const all = learnedBy(draft.piece, draft.mapping.library);
    const learned = all.slice(0, MAX_LEARNED);
    const keys = new Set(learned.map(({ name }) => nameKeyOf(name)));
    for (const each of learned) this.#learn(each, keys);
    const after = mergeObject(deepClone<object>(actor._source.system), deepClone(actorSystem));
    for (const item of library.earnedBy(actor.type, after)) {
      const key = nameKeyOf(item.name);
      if (!keys.has(key) && !this.#held.has(key) && !this.#wasRemoved(item.name)) this.#copy(item, "earned");
      keys.add(key);
    }

    const brought = [...new Set([...this.#brought, ...keys])];
    if (brought.length > this.#brought.size) this.flags = { [SYSTEM]: { [BROUGHT]: brought } };
    if (all.length > MAX_LEARNED) this.warnings.push(t("JINKEI.library.many", { max: MAX_LEARNED }));
    if (this.#trimmed.length) this.warnings.push(t("JINKEI.library.counted", { names: listed(this.#trimmed) }));
    if (this.#removed.length) this.warnings.push(t("JINKEI.library.removed", { names: listed(this.#removed) }));
  }

  get groups(): ImportPlan["groups"] {
    const groups = OUTCOMES.map((id) => ({ heading: t(`JINKEI.library.outcome.${id}`), lines: this.#lines[id] }));
    return groups.filter(({ lines }) => lines.length);
  }

  #wasRemoved(name: string): boolean {
    const removed = this.#brought.has(nameKeyOf(name));
    if (removed) this.#removed.push(name);
    return removed;
  }

  #create(data: object): void {
    this.created.push({ ...data, type: "ability", sort: FIRST_SORT + this.#held.size + this.created.length });
  }

  #copy(source: Item, outcome: "matched" | "earned", counted?: string[], over?: Item): void {
    const { data, isTrimmed } = copyOf(source, counted);
    if (over) this.updated.push({ ...data, ...NO_PLACEHOLDER, _id: over.id });
    else this.#create(data);
    if (isTrimmed) this.#trimmed.push(source.name);
    this.#lines[outcome].push({ label: source.name });
  }

  /** `listedKeys` are those of all that the file names. */
  #learn(learned: Learned, listedKeys: Set<string>): void {
    const { name, counted, builtIn } = learned;
    const { key, stem } = abilityName(name);
    const source = this.library.find(this.#ruleset, name);
    // Jinkei 0.1.0 named a built-in feat without its rank.
    const held = this.#held.get(key) ?? (builtIn && this.#held.get(stem));
    if (held) {
      if (source && placeholderOf(held)) this.#copy(source, "matched", counted, held);
      return;
    }
    if (this.#wasRemoved(name)) return;
    for (const [other, item] of this.#held) {
      const isOutgrown = !listedKeys.has(other) && abilityName(item.name).stem === stem;
      if (isOutgrown) this.warnings.push(t("JINKEI.library.oldRank", { name, old: item.name, actor: this.actor.name }));
    }
    if (source) return this.#copy(source, "matched", counted);
    this.#create(placeholderFor(this.#ruleset, learned));
    this.#lines[builtIn ? "builtIn" : "reminders"].push({ label: name });
    const others = builtIn ? [] : this.library.otherRanks(this.#ruleset, name);
    if (others.length) this.warnings.push(t("JINKEI.library.otherRank", { name, others: listed(others) }));
  }
}
