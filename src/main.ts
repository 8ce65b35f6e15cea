import "../styles/jinkei.scss";
import { registerDice } from "./foundry/dice/register";
import { registerBoards } from "./foundry/editor/register";
import { registerImports } from "./foundry/imports/register";
import { registerMigration } from "./foundry/migration/register";
import { registerPlay } from "./foundry/play/register";
import { registerRulesets } from "./foundry/rulesets/registry";
import { registerScripting } from "./foundry/script/register";
import { registerSelfCheck } from "./foundry/self-check/register";
import { registerSettings } from "./foundry/settings/register";
import { registerSheets } from "./foundry/sheets/register";
import { registerWelcome } from "./foundry/welcome/register";

Hooks.once("init", () => {
  registerRulesets();
  registerMigration();
  registerDice();
  registerSettings();
  registerSheets();
  registerBoards();
  registerImports();
  registerSelfCheck();
  registerPlay();
  registerScripting();
  registerWelcome();
});
