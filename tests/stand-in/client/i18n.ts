import { expandObject, getProperty, mergeObject } from "../common/objects.ts";
import { host } from "./host.ts";

/** Throws when one key is both a text and a prefix of another. */
function collect(json, prefix = "", texts = new Map()) {
  for (const [key, value] of Object.entries(json)) {
    if (typeof value === "object") collect(value, `${prefix}${key}.`, texts);
    else texts.set(prefix + key, value);
  }
  if (prefix) return;
  for (const key of texts.keys())
    for (let dot = key.indexOf("."); dot > 0; dot = key.indexOf(".", dot + 1))
      if (texts.has(key.slice(0, dot))) throw new Error(`"${key.slice(0, dot)}" conflicts with "${key}"`);
}

async function load(lang) {
  const translations = {};
  for (const { path } of (host.manifest.languages ?? []).filter((entry) => entry.lang === lang)) {
    try {
      const json = await (await fetch(`systems/${host.manifest.id}/${path}`)).json();
      collect(json);
      mergeObject(translations, expandObject(json));
    } catch (error) {
      console.error(`The language file ${path} was discarded: ${error.message}`);
    }
  }
  return translations;
}

export class Localization {
  lang = host.query.get("lang") ?? "en";
  translations = {};
  _fallback = {};

  async initialize() {
    document.documentElement.lang = this.lang;
    [this.translations, this._fallback] = await Promise.all([load(this.lang), this.lang === "en" ? {} : load("en")]);
  }

  #find(key, fallback = true) {
    return [this.translations, fallback && this._fallback]
      .map((table) => getProperty(table, key))
      .find((text) => typeof text === "string");
  }

  has(key, fallback = true) {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key) {
    return this.#find(key) ?? key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
