import { lazyWindow } from "../host/lazy-window";
import { SYSTEM } from "../host/system";
import { enqueue } from "../referee/queue";
import { noteSettings } from "./early-settings";
import { answerEchoRequests } from "./echo";
import { deleteTempDocuments } from "./temp-documents";

/** Call before the referee is registered, so that a leftover Combat is gone before a new referee would resume it. */
export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM, "selfCheckMenu", {
    name: "JINKEI.selfCheck.name",
    label: "JINKEI.selfCheck.name",
    hint: "JINKEI.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: lazyWindow(async () => (await import("./window")).SelfCheckWindow),
    restricted: true,
  });
  noteSettings();
  Hooks.once("ready", () => {
    answerEchoRequests();
    if (game.user.isGM) void enqueue(() => deleteTempDocuments().then(() => null));
  });
}
