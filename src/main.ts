import "../styles/jinkei.scss";
import { registerData } from "./foundry/data/register";
import { registerBoards } from "./foundry/editor/register";
import { registerPlay } from "./foundry/play/register";
import { registerRulesets } from "./foundry/rulesets/registry";
import { registerSelfCheck } from "./foundry/self-check/register";
import { registerSettings } from "./foundry/settings/register";
import { registerSheets } from "./foundry/sheets/register";

Hooks.once("init", () => {
  registerData();
  registerRulesets();
  registerSettings();
  registerSheets();
  registerBoards();
  registerSelfCheck();
  registerPlay();
});
