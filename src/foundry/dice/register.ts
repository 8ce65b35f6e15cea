import { SYSTEM } from "../system";

export function registerDice(): void {
  const onChange = () => Hooks.callAll("jinkei.rulesChanged");
  game.settings.register(SYSTEM, "powerTable", { scope: "world", config: false, type: String, default: "", onChange });
}
