import { SYSTEM } from "../host/system";

export const worldSettings = () =>
  [...game.settings.settings.values()].filter(({ namespace, scope }) => namespace === SYSTEM && scope === "world");

export const readAt: Partial<Record<"init" | "ready", Map<string, unknown>>> = {};

// The types want each key by name.
const valueOf = (key: string): unknown => game.settings.get(SYSTEM, key as "referee");

const readAll = () => new Map<string, unknown>(worldSettings().map(({ key }) => [key, valueOf(key)]));

/** Call in `init`, which is long over when the checks run. */
export function noteSettings(): void {
  // By then the rest of our `init` has registered its settings.
  queueMicrotask(() => {
    readAt.init = readAll();
  });
  Hooks.once("ready", () => {
    readAt.ready = readAll();
  });
}
