/**
 * Runs in the page. Makes an actor and an item of each type, and an ability of each rule set, with the mark in each field of free text
 * that its data model has. Each actor holds its rule set's items. Gives their UUIDs, and the fields.
 */
export async function fillModels({ mark, rulesets }) {
  const { StringField, SchemaField, ArrayField, TypedObjectField } = foundry.data.fields;
  const filled = [];
  function fill(field, path) {
    if (field instanceof SchemaField) {
      const inner = Object.entries(field.fields).map(([key, each]) => [key, fill(each, `${path}.${key}`)]);
      const values = inner.filter(([, value]) => value !== undefined);
      return values.length ? Object.fromEntries(values) : undefined;
    }
    if (field instanceof ArrayField || field instanceof TypedObjectField) {
      const element = fill(field.element, `${path}.*`);
      return element && (field instanceof ArrayField ? [element] : { one: element });
    }
    // `migration` would hold the whole sheet back.
    if (!(field instanceof StringField) || field.choices || path.endsWith(".migration")) return undefined;
    filled.push(path);
    return mark;
  }
  const sources = ({ dataModels }) =>
    Object.entries(dataModels).map(([type, { schema }]) => ({ name: mark, type, system: fill(schema, type) }));
  const items = sources(CONFIG.Item).flatMap((item) => [
    item,
    ...(item.type === "ability" ? rulesets.map((ruleset) => ({ ...item, system: { ...item.system, ruleset } })) : []),
  ]);
  const rulesetOf = ({ type, system }) => rulesets.find((id) => type.startsWith(id)) ?? system.ruleset;
  const lingering = [{ source: mark, stat: mark, amount: 1, status: mark, until: "round" }];
  const actors = sources(CONFIG.Actor).map((actor) => ({
    ...actor,
    system: { ...actor.system, lingering },
    items: items.filter((item) => rulesetOf(item) === rulesetOf(actor)),
  }));
  const made = [...(await Actor.createDocuments(actors)), ...(await Item.createDocuments(items))];
  return { filled, sheets: made.map(({ type, uuid }) => [type, uuid]) };
}

/** Adds the mark to every name in the world's data, and leaves the rules as they were, so that fights can be played. */
export function renamed(data, mark) {
  const named = (key, value) =>
    ["name", "part", "notes"].includes(key) && typeof value === "string" ? `${value}${mark}` : value;
  return JSON.parse(JSON.stringify(data), named);
}
