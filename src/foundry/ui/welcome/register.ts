import { t } from "../../host/language";
import { lazyWindow } from "../../host/lazy-window";
import { onEachPress } from "../../host/press";
import { SYSTEM } from "../../host/system";
import { preloadTemplates, renderFragment } from "../../host/templates";
import { showTab } from "../../host/window";
import { sampleBattles } from "./sample-battles";

const battlesWindow = () => import("./window");
const showBattles = async () => (await battlesWindow()).showBattles();
const importAndShow = async () => (await battlesWindow()).importAndShow();

async function followScene(): Promise<void> {
  if (foundry.applications.instances.has("jinkei-battles")) (await battlesWindow()).followScene();
}

async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM, "welcomed")) return;
  await game.settings.set(SYSTEM, "welcomed", true);
  const imported = sampleBattles().length > 0;
  await ChatMessage.create({
    content: t("JINKEI.welcome.title"),
    speaker: { alias: game.system.title },
    whisper: ChatMessage.getWhisperRecipients("GM").map(({ id }) => id),
    flags: { jinkei: { welcome: imported ? "imported" : "offered" } },
  });
  showTab(imported ? "combat" : "chat");
  if (imported) await showBattles();
}

/** Drawn for each viewer, so that every GM reads it in their own language. */
async function drawCard(message: ChatMessage, html: HTMLElement): Promise<void> {
  const stage = message.flags.jinkei?.welcome;
  if (!stage || !game.user.isGM) return;
  const offered = stage === "offered";
  const card = await renderFragment("welcome/card", { offered });
  onEachPress(card, "button", [offered ? importAndShow : showBattles]);
  html.querySelector(".message-content")?.replaceChildren(card);
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu(SYSTEM, "battlesMenu", {
    name: "JINKEI.welcome.battles",
    label: "JINKEI.welcome.battles",
    hint: "JINKEI.welcome.intro",
    icon: "fa-solid fa-chess-knight",
    type: lazyWindow(async () => (await battlesWindow()).BattlesWindow),
    restricted: true,
  });
  preloadTemplates("welcome/card");
  Hooks.on("renderChatMessageHTML", drawCard);
  Hooks.on("canvasReady", () => void followScene());
  Hooks.once("ready", () => void welcome());
}
