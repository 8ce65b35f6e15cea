import * as v from "valibot";
import { same } from "../../../engine/basics/change";
import { defaultsOf } from "../../../engine/basics/fields";
import type { Ability } from "../../../engine/core/ability";
import { gameOf } from "../../../engine/rules/game";
import type { Draft, DraftSpecial } from "../../../interchange/mapping/draft";
import { listed, say, t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import { adapterOf } from "../../state/adapter/adapter";
import { art } from "../../state/models/defaults";
import { sentenceOf } from "../wording/sentence";
import { partPaths, storedAt } from "./actor-fields";
import { placeholderFlag } from "./placeholder-flag";
import type { ImportPlan } from "./plan";

type Values = Record<string, unknown>;
type Thing = NonNullable<ImportPlan["things"]>[number];

/** An item's flag, which holds its values as they were last imported. It tells an edit by hand from a changed file. */
const IMPORTED = "imported";
/** Among those values, the parts that have it. */
const BEARERS = "bearers";
/** After the weapons, whose `sort` is their place in the file. */
const FIRST_SORT = 1000;

const Imported = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

function importedOf(item: Item): Values | null {
  const read = v.safeParse(Imported, foundry.utils.getProperty(item.flags, `${SYSTEM}.${IMPORTED}`));
  return read.success ? read.output : null;
}

/** By their paths from `system`. What has been spent, and how its notes were formatted, are no part of an import. */
function valuesOf({ _source }: Item): Values {
  const { used, notesHtml, ...values }: Values = JSON.parse(
    JSON.stringify(foundry.utils.flattenObject(_source.system)),
  );
  return values;
}

/** It does more than say its words, if only to roll a check. */
const isPlayed = ({ works, ability }: DraftSpecial): boolean =>
  works || ability.attack !== "none" || ability.effects.length > 1;

/** What a draft's special abilities would do to a monster's items. `actorSystem` is what it writes on the actor. */
export class SpecialChanges {
  readonly created: object[] = [];
  readonly updated: object[] = [];
  readonly things: Thing[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly actor: Actor,
    private readonly actorSystem: object,
  ) {
    const unlisted = actor.items.filter(({ type }) => type === "ability").toSorted((a, b) => a.sort - b.sort);
    for (const [index, special] of draft.specials.entries()) {
      const bearers = this.#bearersOf(special);
      // Two parts can each have an ability of one name.
      const alike = unlisted.filter(({ name }) => name === special.ability.name);
      const old = alike.find((item) => importedOf(item)?.[BEARERS] === bearers) ?? alike[0];
      if (old) unlisted.splice(unlisted.indexOf(old), 1);
      const values = { ...valuesOf(this.#itemOf(special)), [BEARERS]: bearers };
      if (old) this.#update(old, special, values);
      else this.#create(special, values, FIRST_SORT + index);
    }
  }

  #itemOf({ ability: { id, name, img, traits, ...fields }, words }: DraftSpecial): Item {
    const ruleset = this.draft.mapping.id;
    // Every trait is stored, since an update can change a key of an object but not drop it.
    const allTraits = { ...defaultsOf(gameOf({ ruleset }).abilities.traits), ...traits };
    const data: object = { name, type: "ability", system: { ...fields, ruleset, traits: allTraits, notes: words } };
    // Each rule set names its own types and fields, which the types of Foundry do not list.
    return new Item.implementation(structuredClone(data) as Item.CreateData);
  }

  #bearersOf({ parts }: DraftSpecial): string {
    const ids = partPaths(this.actor, this.draft.parts.length).map((path) => path.split(".")[1] ?? "");
    const every = parts.length > 1 && parts.length === ids.length && this.draft.mapping.parted?.every;
    return every || parts.map((index) => ids[index]).join();
  }

  #bear(id: string | null, bearers: unknown): void {
    foundry.utils.setProperty(this.actorSystem, `bearers.${id}`, bearers);
  }

  #create(special: DraftSpecial, values: Values, sort: number): void {
    const { [BEARERS]: bearers, ...fields } = values;
    const _id = foundry.utils.randomID();
    const system = foundry.utils.expandObject(fields);
    // The library's ability of that name can then be offered in its place.
    const waiting = !isPlayed(special) && placeholderFlag(system);
    const flags = { [SYSTEM]: { [IMPORTED]: JSON.stringify(values), ...waiting } };
    this.created.push({
      _id,
      name: special.ability.name,
      type: "ability",
      img: art("items/ability"),
      sort,
      system,
      flags,
    });
    if (bearers) this.#bear(_id, bearers);
    this.things.push(this.#preview(special));
  }

  /** What the file has changed since the last import is written, unless that was also changed by hand. */
  #update(old: Item, special: DraftSpecial, values: Values): void {
    const before = importedOf(old);
    if (!before) return void this.things.push(this.#preview(special, "own"));
    const now: Values = { ...valuesOf(old), [BEARERS]: storedAt(this.actor, `bearers.${old.id}`) ?? "" };
    const changed = Object.keys(values).filter((path) => !same(values[path], before[path]));
    const due = changed.filter((path) => !same(values[path], now[path]));
    if (!due.length) return;
    const written = due.filter((path) => !(path in before) || same(now[path], before[path]));
    const taken = Object.fromEntries(written.map((path) => [path, values[path]]));
    const { [BEARERS]: bearers, ...fields } = taken;
    if (bearers !== undefined) this.#bear(old.id, bearers);
    if (written.length) {
      const flags = { [SYSTEM]: { [IMPORTED]: JSON.stringify({ ...before, ...taken }) } };
      this.updated.push({ _id: old.id, system: foundry.utils.expandObject(fields), flags });
    }
    this.things.push(this.#preview(special, written.length < due.length ? "edited" : "updated"));
  }

  #sentence(ability: Ability): string {
    // Its own words would only repeat what the sentence says.
    const effects = ability.effects.filter((effect) => !Reflect.get(effect, "words"));
    const config = adapterOf(this.actor)?.abilitySheet();
    return config ? sentenceOf({ ...ability, effects }, config) : "";
  }

  #preview(special: DraftSpecial, outcome?: "own" | "edited" | "updated"): Thing {
    const { ability, words, parts, works, left, guesses } = special;
    const state = !works ? "reminder" : left.length ? "partly" : "works";
    const names =
      this.draft.parts.length > 1 ? parts.map((index) => this.draft.parts[index]?.name || `${index + 1}`) : [];
    return {
      name: ability.name,
      kind: [t(`JINKEI.specials.state.${state}`), listed(names)].filter(Boolean).join(" · "),
      sentence: isPlayed(special) ? this.#sentence(ability) : words,
      problems: [
        ...(outcome ? [t(`JINKEI.specials.outcome.${outcome}`)] : []),
        ...guesses.map((guess) => say(guess)),
        ...(isPlayed(special) && left.length ? [t("JINKEI.specials.left", { words: left.join(" … ") })] : []),
      ],
    };
  }
}
