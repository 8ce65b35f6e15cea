import { flagField, type NestedFields } from "../../../engine/basics/fields";
import { applyActorDefaults, applyItemDefaults, art, type TOKENS } from "./defaults";
import { schemaOf, type SchemaOf } from "./schema";

const { TypeDataModel } = foundry.abstract;

/** The model of a type of actor, which starts with this kind of token. */
export function actorModel<F extends NestedFields>(fields: F, token: keyof typeof TOKENS) {
  return class extends TypeDataModel<SchemaOf<F>, Actor.Implementation> {
    static override defineSchema() {
      return schemaOf(fields);
    }

    protected override async _preCreate(data: object): Promise<void> {
      applyActorDefaults(this.parent, data, token);
    }
  };
}

/** The model of a type of item, which starts with this picture from `assets/items`. */
export function itemModel<F extends NestedFields>(fields: F, picture: string) {
  return class extends TypeDataModel<SchemaOf<F>, Item.Implementation> {
    static readonly picture = picture;

    static override defineSchema() {
      return schemaOf(fields);
    }

    protected override async _preCreate(data: object): Promise<void> {
      applyItemDefaults(this.parent, data, picture);
    }
  };
}

/** For an item that is made together with its actor, when its own `_preCreate` is not called. */
export function itemPicture(type: string): string | undefined {
  const picture: unknown = Reflect.get(CONFIG.Item.dataModels[type] ?? {}, "picture");
  return typeof picture === "string" ? art(`items/${picture}`) : undefined;
}

type Class<Model> = abstract new (...args: never[]) => Model;

/** A document's data, if it is of one of these models. */
export function modelOf<Models extends Class<object>[]>(
  document: { system: object } | null | undefined,
  ...models: Models
): InstanceType<Models[number]> | null {
  // The types cannot follow `instanceof` through a list.
  return models.some((model) => document?.system instanceof model)
    ? (document?.system as InstanceType<Models[number]>)
    : null;
}

/** For a sheet, which is registered only for its own types. */
export function dataOf<Models extends Class<object>[]>(
  document: Actor | Item,
  ...models: Models
): InstanceType<Models[number]> {
  const data = modelOf(document, ...models);
  if (!data) throw new Error(`${document.uuid} is of the wrong type for this sheet.`);
  return data;
}

/** How the engine knows an item. */
export const identityOf = ({ id, name, img }: Item) => ({ id: id ?? "", name, img: img ?? "" });

export const sortedItems = (actor: Actor): Item[] => actor.items.contents.toSorted((a, b) => a.sort - b.sort);

export const EQUIPPED = flagField("JINKEI.sheet.equipped", { initial: true, span: 3 });

/** Undefined for an item that is not worn or held. */
export const isEquipped = ({ system }: { system: object }): boolean | undefined =>
  "equipped" in system ? system.equipped === true : undefined;

/** The gear of one model that an actor wears or holds. */
export const equipped = <Model extends object>(actor: Actor, model: Class<Model>): Model[] =>
  sortedItems(actor).flatMap((item) => (isEquipped(item) && modelOf(item, model)) || []);
