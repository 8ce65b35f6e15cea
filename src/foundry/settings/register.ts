import { ACTION_COSTS, DEFAULT_RULES } from "../../engine/rulesets/dxsrs/rules";
import { notify, say } from "../language";
import { Intermission } from "../sheets/intermission";
import { SYSTEM } from "../system";
import { AttributeEditor, StatusEditor } from "./editors";
import { LISTS, type ListName } from "./lists";
import { currentRules, forgetRules, storedList } from "./rules";
import { offerStatuses } from "./statuses";

const SWITCHES = ["longMoveSpendsMinor", "majorComesLast", "thrownAsShot", "squareMinimumExceeds"] as const;
const COSTS = ["blockadeCost", "doorCost"] as const;
const NUMBERS = [
  ["crawlPaths", { min: 0, max: 5, step: 1 }],
  ["highSpeedBend", { min: 0, max: 180, step: 5 }],
  ["sceneMetres", { min: 0, max: 300, step: 5 }],
] as const;

const MENUS = [
  ["attributes", "fa-solid fa-fire", AttributeEditor],
  ["statuses", "fa-solid fa-biohazard", StatusEditor],
  ["intermission", "fa-solid fa-mug-hot", Intermission],
] as const;

function rulesChanged(): void {
  forgetRules();
  offerStatuses(currentRules());
  Hooks.callAll("jinkei.rulesChanged");
}

function reportIfMalformed(name: ListName): void {
  const list = storedList(name);
  if (!list.ok && game.user.isGM) notify("error", say(list.reason));
}

const worldSetting = (key: string) => ({
  name: `JINKEI.settings.${key}.name`,
  hint: `JINKEI.settings.${key}.hint`,
  scope: "world" as const,
  config: true,
  onChange: rulesChanged,
});

export function registerSettings(): void {
  const { settings } = game;
  for (const key of SWITCHES) {
    settings.register(SYSTEM, key, { ...worldSetting(key), type: Boolean, default: DEFAULT_RULES[key] });
  }
  for (const key of COSTS) {
    const choices = Object.fromEntries(ACTION_COSTS.map((cost) => [cost, `JINKEI.settings.cost.${cost}`]));
    settings.register(SYSTEM, key, { ...worldSetting(key), type: String, choices, default: DEFAULT_RULES[key] });
  }
  for (const [key, range] of NUMBERS) {
    settings.register(SYSTEM, key, { ...worldSetting(key), type: Number, range, default: DEFAULT_RULES[key] });
  }
  for (const key of LISTS) {
    const onChange = () => {
      rulesChanged();
      reportIfMalformed(key);
    };
    settings.register(SYSTEM, key, { ...worldSetting(key), config: false, type: String, default: "", onChange });
  }
  for (const [key, icon, type] of MENUS) {
    const { name, hint } = worldSetting(key);
    settings.registerMenu(SYSTEM, `${key}Menu`, { name, hint, label: name, icon, type, restricted: true });
  }
  offerStatuses(currentRules());
  Hooks.once("ready", () => LISTS.forEach(reportIfMalformed));
}
