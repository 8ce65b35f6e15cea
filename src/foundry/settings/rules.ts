import { DEFAULT_RULES, type Rules } from "../../engine/rulesets/dxsrs/rules";
import type { Checked } from "../../engine/text";
import { SYSTEM } from "../system";
import { readList, type ListName } from "./lists";

let current: Rules | null = null;

export const storedList = <Name extends ListName>(name: Name): Checked<Rules[Name]> =>
  readList(name, game.settings.get(SYSTEM, name));

function listOrDefault<Name extends ListName>(name: Name): Rules[Name] {
  const list = storedList(name);
  return list.ok ? list.value : DEFAULT_RULES[name];
}

/** The same object until a setting changes, so that it can key a cache. */
export function currentRules(): Rules {
  const { settings } = game;
  return (current ??= {
    longMoveSpendsMinor: settings.get(SYSTEM, "longMoveSpendsMinor"),
    majorComesLast: settings.get(SYSTEM, "majorComesLast"),
    blockadeCost: settings.get(SYSTEM, "blockadeCost"),
    doorCost: settings.get(SYSTEM, "doorCost"),
    thrownAsShot: settings.get(SYSTEM, "thrownAsShot"),
    squareMinimumExceeds: settings.get(SYSTEM, "squareMinimumExceeds"),
    crawlPaths: settings.get(SYSTEM, "crawlPaths"),
    highSpeedBend: settings.get(SYSTEM, "highSpeedBend"),
    sceneMetres: settings.get(SYSTEM, "sceneMetres"),
    attributes: listOrDefault("attributes"),
    statuses: listOrDefault("statuses"),
  });
}

export function forgetRules(): void {
  current = null;
}
