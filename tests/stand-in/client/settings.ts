import { DataField } from "../common/fields.ts";
import { deepClone } from "../common/objects.ts";
import { deprecated, host } from "./host.ts";

const PRIMITIVES = [String, Number, Boolean];

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  constructor() {
    const mode = host.generation < 14 ? ["rollMode", "publicroll"] : ["messageMode", "public"];
    this.register("core", mode[0], { scope: "client", type: String, default: mode[1] });
    this.register("core", "tokenAutoRotate", { scope: "world", type: Boolean, default: true });
  }

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", default: initial, ...config, id, namespace, key });
  }

  registerMenu(namespace, key, config) {
    if (!config.type?.prototype?.render) throw new Error(`The menu ${key} needs an application class as its type.`);
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return config;
  }

  /** World settings can be read in `init`, before there are documents. */
  #stored({ id, scope }) {
    if (scope !== "world") return localStorage.getItem(id);
    const sources = host.collections?.Setting.map((setting) => setting._source) ?? host.world.settings;
    return sources.find((source) => source.key === id)?.value ?? null;
  }

  get(namespace, key) {
    if (host.generation >= 14 && `${namespace}.${key}` === "core.rollMode") {
      deprecated("the setting core.rollMode is now core.messageMode.");
      return `${this.get("core", "messageMode")}roll`;
    }
    const config = this.#config(namespace, key);
    const stored = this.#stored(config);
    if (stored === null) return deepClone(config.default);
    return PRIMITIVES.includes(config.type) ? config.type(JSON.parse(stored)) : JSON.parse(stored);
  }

  async set(namespace, key, value) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) config.type.check((value = config.type.clean(value)), config.id);
    const json = JSON.stringify(value);
    if (config.scope === "world") {
      if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
      const setting = host.collections.Setting.find((candidate) => candidate.key === config.id);
      await (setting ? setting.update({ value: json }) : Setting.create({ key: config.id, value: json }));
    } else if (this.#stored(config) !== json) {
      localStorage.setItem(config.id, json);
      config.onChange?.(this.get(namespace, key), {});
    }
    return value;
  }
}
