const { fields } = foundry.data;

/** Keeps every number short enough to be written into a formula. */
export const LARGEST = 999_999;

export const whole = (initial = 0, min = -LARGEST) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max: LARGEST });

export const count = (initial = 0) => whole(initial, 0);

export const words = (initial = "") => new fields.StringField({ required: true, blank: true, initial });

export const flag = (initial = false) => new fields.BooleanField({ initial });

export function oneOf<const Choice extends string>(choices: readonly Choice[], initial: NoInfer<Choice>) {
  const options = { required: true, blank: false, initial, choices: [...choices] } as const;
  return new fields.StringField<{ required: true; blank: false; initial: string }, Choice, Choice, Choice>(options);
}

/** A negative value is allowed, because a token's bar can be edited to one. */
export const pool = (full: number) => new fields.SchemaField({ value: whole(full), max: count(full) });

/** A number for each damage attribute, by the attribute's id. One that is missing is 0. */
export const byAttribute = () => new fields.TypedObjectField(whole());

/** One field for each key. */
export function each<Key extends string, Field>(keys: readonly Key[], field: (key: Key) => Field): Record<Key, Field> {
  // Object.fromEntries forgets which keys it was given.
  return Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<Key, Field>;
}
