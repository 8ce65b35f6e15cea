import { SchemaField } from "../../common/fields.ts";
import { applyPatch, deepClone, expandObject, isPlain, makePatch, mapValues } from "../../common/objects.ts";
import { embeddedFields } from "../../common/schemas.ts";
import { toChanges, toPatch } from "./operators.ts";

const schemas = new WeakMap();

/** The valid source that an update would leave. Throws if there is none. */
export function sourceAfter(model, changes, { recursive = true } = {}) {
  const Model = model.constructor;
  const source = model.toObject();
  const patch = toPatch(expandObject(changes));
  // An update's system data is migrated as it is, partial.
  if (isPlain(patch.system)) model.system?.constructor.migrateData?.(patch.system);
  for (const { name } of recursive ? embeddedFields(Model.schema) : []) {
    for (const entry of patch[name] ?? []) {
      const existing = source[name].find(({ _id }) => _id === entry._id);
      if (existing) applyPatch(existing, toPatch(entry));
      else source[name].push(entry);
    }
    delete patch[name];
  }
  const cleaned = Model.cleanData(recursive ? applyPatch(source, patch) : Object.assign(source, patch));
  Model.schema.check(cleaned, Model.name);
  Model.validateJoint(cleaned);
  return cleaned;
}

/** Changes `_source` in place, embedded documents included, so a reference to it is no snapshot. */
export function adoptSource(model, next) {
  const lists = {};
  for (const { name } of embeddedFields(model.schema))
    lists[name] = next[name].map((source) => {
      const child = model[name].get(source._id);
      return child ? adoptSource(child, source) : source;
    });
  const blanks = mapValues(lists, () => null);
  applyPatch(model._source, makePatch({ ...model._source, ...blanks }, { ...next, ...blanks }));
  return Object.assign(model._source, lists);
}

function serialise(value) {
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return [...value].map(serialise);
  return isPlain(value) ? mapValues(value, serialise) : (value?.toObject?.(false) ?? value);
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** With `sharedSource`, the data is a valid part of the parent's source and is used as it is. */
  constructor(data = {}, { parent = null, sharedSource = false, ...options } = {}) {
    const Model = this.constructor;
    const fresh = () => Model.cleanData(Model.migrateData(expandObject(data.toObject?.() ?? data)));
    Object.defineProperties(this, { _source: { value: sharedSource ? data : fresh() }, parent: { value: parent } });
    if (!sharedSource) this.validate();
    this._configure?.(options);
    this._initialize({ sharedSource });
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }
  static cleanData(source = {}) {
    return this.schema.clean(source);
  }
  static migrateData(source) {
    return source;
  }
  static validateJoint() {}

  get schema() {
    return this.constructor.schema;
  }

  _initialize() {
    for (const [key, field] of Object.entries(this.schema.fields))
      if (!field.documentName) this[key] = field.initialize(this._source[key], this);
  }

  reset() {
    this._initialize();
  }

  validate() {
    this.schema.check(this._source, this.constructor.name);
    this.constructor.validateJoint(this._source);
    return true;
  }

  updateSource(changes = {}, options = {}) {
    const next = sourceAfter(this, changes, options);
    const patch = makePatch(this._source, next);
    if (!options.dryRun) {
      adoptSource(this, next);
      this._initialize();
    }
    return toChanges(patch);
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : mapValues(this.schema.fields, (_field, key) => serialise(this[key]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
