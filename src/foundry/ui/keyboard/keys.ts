import { mayAnswer, promptsOf } from "../../../engine/core/battle";
import { options } from "../../../engine/referee/options";
import { ENDINGS } from "../../../engine/referee/pacing";
import { SYSTEM } from "../../host/system";
import { runningViewOn, viewedSceneView, type CombatView } from "../../state/fight/combat-view";
import { send } from "../orders/send";
import { toggleCover } from "../overlays/question";
import { toggleThreats } from "../overlays/threats";
import { passable } from "../prompts/choices";
import { PromptWindow } from "../prompts/prompt-window";
import { pressButton } from "../turn/buttons";
import { focusPanel, shareKeysWithButtons } from "./focus";
import { nextButton, unitWhoseTurnToEnd } from "../turn/turn-panel";

// Foundry stores a modifier by this value, which the types brand.
export const SHIFTED = ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS];

/** Ends the turn of this user's unit. With nobody up, the GM moves the fight on. */
function endTurn(view: CombatView): unknown {
  const unit = unitWhoseTurnToEnd(view);
  const buttons = unit ? options(view.battle, unit).buttons : [];
  const [button = nextButton(view)] = ENDINGS.flatMap((type) => buttons.filter(({ id }) => id === type));
  if (button) return pressButton(view, button);
  return view.viewer.gm && send(view.combat, { type: "next" });
}

function pass({ battle, viewer, combat }: CombatView): unknown {
  const prompts = passable(promptsOf(battle).filter((prompt) => mayAnswer(viewer, prompt)));
  const order = { type: "passAll", action: battle.log.at(-1)?.id, prompts: prompts.map(({ id }) => id) };
  return prompts.length > 0 && send(combat, order);
}

const callUpQuestions = ({ battle }: CombatView): boolean => PromptWindow.callUp(battle.log.at(-1)?.id ?? "");

const inFight = (run: (view: CombatView) => unknown) => (): boolean => {
  const view = runningViewOn(canvas.scene);
  return !!view && !!run(view);
};

function threats(): boolean {
  if (!viewedSceneView()) return false;
  toggleThreats();
  return true;
}

function cursor(): boolean {
  void import("./cursor").then(({ toggleCursor }) => toggleCursor());
  return true;
}

/** Each can be changed in Foundry's Configure Controls. */
export function registerKeys(): void {
  shareKeysWithButtons();
  for (const [action, key, onDown] of [
    ["endTurn", "KeyN", inFight(endTurn)],
    ["pass", "KeyP", inFight(pass)],
    ["threats", "KeyV", threats],
    ["cover", "KeyL", toggleCover],
    ["cursor", "KeyK", cursor],
    ["focus", "KeyJ", () => PromptWindow.focus() || inFight(callUpQuestions)() || focusPanel()],
  ] as const) {
    game.keybindings.register(SYSTEM, action, {
      name: `JINKEI.keys.${action}.name`,
      hint: `JINKEI.keys.${action}.hint`,
      editable: [{ key, modifiers: [...SHIFTED] }],
      onDown,
    });
  }
}
