import { deepClone, isPlain, mapValues } from "./objects.ts";

export class DataModelValidationError extends Error {}

function fail(path, reason) {
  throw new DataModelValidationError(`${path}: ${reason}`);
}

/** `clean` coerces and fills in defaults, `check` throws, and `initialize` makes the value that a model shows. */
export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, this.constructor.defaults);
    const { validate, ...rest } = options;
    Object.assign(this, rest, { options, validator: validate });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  adopt(child, name) {
    if (!(child instanceof DataField)) throw new Error(`The field "${name}" is not a DataField.`);
    if (child.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
    return Object.assign(child, { parent: this, name });
  }

  getInitialValue(siblings) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(siblings) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  emptyValue() {
    return undefined;
  }

  clean(value, siblings) {
    if (value === undefined || (value === null && !this.nullable)) value = this.getInitialValue(siblings);
    return value === undefined || value === null ? value : this.cast(value, siblings);
  }

  cast(value) {
    return value;
  }

  check(value, path, siblings) {
    if (value === undefined) return this.required && fail(path, "may not be undefined");
    if (value === null) return this.nullable || fail(path, "may not be null");
    this.checkType?.(value, path, siblings);
    if (this.choices && value !== "") {
      const choices = typeof this.choices === "function" ? this.choices() : this.choices;
      const listed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
      if (!listed) fail(path, `${value} is not a valid choice`);
    }
    if (this.validator?.(value, {}) === false) fail(path, this.validationError ?? "is not a valid value");
  }

  initialize(value) {
    return deepClone(value);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };
  cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };
  cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  checkType(value, path) {
    if (!Number.isFinite(value)) fail(path, "must be a finite number");
    if (this.positive && value <= 0) fail(path, "must be positive");
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };
  constructor(options = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }
  emptyValue() {
    return this.blank ? "" : undefined;
  }
  cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }
  checkType(value, path) {
    if (value === "" && !this.blank) fail(path, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static defaults = { required: true, blank: true, trim: true };
}

export class JSONField extends StringField {
  static defaults = { blank: false };
  cast(value) {
    return typeof value === "string" && isJSON(value) ? value : JSON.stringify(value);
  }
  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

function isJSON(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };
  emptyValue() {
    return {};
  }
  cast(value) {
    return isPlain(value) ? deepClone(value) : (value.toObject?.() ?? {});
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  cast(value) {
    const entries = Object.entries(super.cast(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(entries.map(([key, inner]) => [key, this.element.clean(inner)]));
  }
  checkType(value, path) {
    for (const [key, inner] of Object.entries(value)) this.element.check(inner, `${path}.${key}`);
  }
  initialize(value, model) {
    return value && mapValues(value, (inner) => this.element.initialize(inner, model));
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };
  constructor(element, options) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  emptyValue() {
    return [];
  }
  cast(value) {
    // "list.1.x" arrives as {1: {x}} and becomes the whole array, which loses the other elements.
    if (isPlain(value)) value = Object.assign([], value);
    const list = Array.isArray(value) || value instanceof Set ? Array.from(value) : [value];
    return list.map((inner) => this.element.clean(inner));
  }
  checkType(value, path) {
    if (value.length < this.min || value.length > this.max) fail(path, "has the wrong number of elements");
    value.forEach((inner, index) => this.element.check(inner, `${path}.${index}`));
  }
  initialize(value, model) {
    return value?.map((inner) => this.element.initialize(inner, model)) ?? value;
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }
  getField(path) {
    return (Array.isArray(path) ? path : path.split(".")).reduce((field, key) => field?.fields?.[key], this);
  }
  emptyValue() {
    return {};
  }
  cast(value) {
    const given = isPlain(value) ? value : (value.toObject?.() ?? {});
    const cleaned = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const inner = field.clean(given[key], cleaned);
      if (inner !== undefined) cleaned[key] = inner;
    }
    return cleaned;
  }
  checkType(value, path) {
    for (const [key, field] of Object.entries(this.fields)) field.check(value[key], `${path}.${key}`, value);
  }
  initialize(value, model) {
    return value && mapValues(this.fields, (field, key) => field.initialize(value[key], model));
  }
}
