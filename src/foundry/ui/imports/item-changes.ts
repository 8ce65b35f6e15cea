import { clamp } from "../../../engine/basics/clamp";
import { LARGEST } from "../../../engine/basics/fields";
import { ownNameOf } from "../../../engine/core/own-stats";
import type { Draft, DraftItem, ItemSetting } from "../../../interchange/mapping/draft";
import { say, t } from "../../host/language";
import { itemPicture } from "../../state/models/model";
import { changedActor, statsOf, storedAt } from "./actor-fields";
import { lineOf } from "./lines";
import type { PreviewLine, ImportPlan } from "./plan";

/** A total, and how the bearer's stat and the item's own number make it up: `5 (9−4)`. */
const sumText = (stat: number, own: number): string =>
  own ? `${stat + own} (${stat}${own < 0 ? "−" : "+"}${Math.abs(own)})` : String(stat);

const valuesOf = (settings: ItemSetting[]) => Object.fromEntries(settings.map(({ path, value }) => [path, value]));

/** What a draft would do to an actor's items. `actorSystem` is what it writes on the actor's own `system`. */
export class ItemChanges {
  readonly created: object[] = [];
  readonly updated: object[] = [];
  readonly groups: ImportPlan["groups"] = [];
  readonly #before: Record<string, number>;
  readonly #after: Record<string, number>;

  constructor(
    private readonly draft: Draft,
    private readonly actor: Actor,
    private readonly actorSystem: object,
  ) {
    this.#before = statsOf(actor);
    this.#after = statsOf(changedActor(actor, actorSystem));
    const unlisted = [...actor.items.contents];
    for (const [index, item] of draft.items.entries()) {
      const at = unlisted.findIndex(({ type, name }) => type === item.type && name === say(item.name));
      const [old] = at < 0 ? [] : unlisted.splice(at, 1);
      if (old) this.#update(old, item);
      else this.#create(item, index);
    }
    // The actor's stats follow the file's first weapon, which must not drag the totals of the others along.
    for (const old of unlisted) {
      const like = draft.items.find(({ type }) => type === old.type);
      if (like) this.#update(old, { ...like, settings: [], assumed: [...like.settings, ...like.assumed] });
    }
  }

  #statBefore(stat: string): number {
    return Number(storedAt(this.actor, `stats.${stat}`) ?? this.#before[stat]);
  }

  #statAfter(stat: string): number {
    if (ownNameOf(stat)) return this.#after[stat] ?? 0;
    return Number(foundry.utils.getProperty(this.actorSystem, `stats.${stat}`) ?? this.#statBefore(stat));
  }

  /** The item's share of a total. */
  #beyond(total: unknown, stat: string): number {
    return clamp(Number(total) - this.#statAfter(stat), -LARGEST, LARGEST);
  }

  #create({ name, type, settings, assumed, fresh }: DraftItem, sort: number): void {
    const system = valuesOf([...settings, ...assumed]);
    const addsTo = this.draft.mapping.addsTo?.(type, system, this.#after) ?? {};
    const lines = [...settings, ...assumed].flatMap((setting) => {
      const { path, value, doubt } = setting;
      const stat = addsTo[path];
      if (stat && settings.includes(setting)) system[path] = this.#beyond(value, stat);
      const to = stat ? sumText(this.#statAfter(stat), Number(system[path])) : value;
      return lineOf(say(setting.name), undefined, to, doubt);
    });
    this.created.push({ name: say(name), type, img: itemPicture(type), sort, system: { ...fresh, ...system } });
    this.groups.push({ heading: say(name), lines: [{ label: t(`TYPES.Item.${type}`) }, ...lines] });
  }

  /** An item keeps all that the file does not say, and that includes its totals. */
  #update(old: Item, { type, settings, assumed }: DraftItem): void {
    const system = valuesOf(settings);
    const had = { ...old._source.system };
    const addedTo = this.draft.mapping.addsTo?.(type, had, this.#before) ?? {};
    const addsTo = this.draft.mapping.addsTo?.(type, { ...had, ...system }, this.#after) ?? {};
    const lines = [...settings, ...assumed].flatMap(({ path, name }): PreviewLine[] => {
      const before = storedAt(old, path);
      const stat = addsTo[path];
      if (!stat) return path in system ? lineOf(say(name), before, system[path]) : [];
      const statBefore = this.#statBefore(addedTo[path] ?? stat);
      const own = this.#beyond(system[path] ?? statBefore + Number(before), stat);
      system[path] = own;
      return lineOf(say(name), sumText(statBefore, Number(before)), sumText(this.#statAfter(stat), own));
    });
    if (Object.entries(system).some(([path, value]) => value !== storedAt(old, path))) {
      this.updated.push({ _id: old.id, system });
    }
    if (lines.length) this.groups.push({ heading: old.name, lines });
  }
}
