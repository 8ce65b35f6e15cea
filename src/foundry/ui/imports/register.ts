import { lazyWindow } from "../../host/lazy-window";
import { onEachPress } from "../../host/press";
import { withRulesets } from "../../host/rulesets";
import { SYSTEM } from "../../host/system";
import { preloadTemplates, renderFragment } from "../../host/templates";
import { offerFolderCopy } from "./folder-copy";
import { forgetPackItems } from "./library-packs";
import { watchLibrary } from "./library-watch";
import { fillRowsOfNewItems } from "./power-rows";

const ICON = "fa-file-import";

const importWindow = () => import("./window");

function redrawImport(): void {
  if (foundry.applications.instances.has("jinkei-import")) void importWindow().then((loaded) => loaded.redrawImport());
}

async function offerImport(_directory: unknown, root: HTMLElement): Promise<void> {
  const button = await renderFragment("imports/open-button", { icon: ICON });
  // A directory may redraw only its list, and then still has the button.
  if (root.querySelector(".jk-open-import")) return;
  onEachPress(button, "button", [async () => (await withRulesets(importWindow())).openImport()]);
  (root.querySelector(".header-actions") ?? root.querySelector("header") ?? root).append(button);
}

function registerLibrary(): void {
  const onChange = () => {
    forgetPackItems();
    redrawImport();
  };
  game.settings.register(SYSTEM, "libraryPacks", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange,
  });
  for (const change of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(change, (item: Item) => {
      if (item.pack) forgetPackItems();
    });
  }
  watchLibrary();
}

export function registerImports(): void {
  registerLibrary();
  const name = "JINKEI.import.open";
  const hint = "JINKEI.import.hint";
  const type = lazyWindow(async () => (await importWindow()).ImportWindow);
  const menu = { name, hint, label: name, icon: `fa-solid ${ICON}`, type, restricted: false };
  game.settings.registerMenu(SYSTEM, "importMenu", menu);
  preloadTemplates("imports/open-button");
  Hooks.on("renderActorDirectory", offerImport);
  Hooks.on("renderItemDirectory", offerImport);
  Hooks.on("getFolderContextOptions", offerFolderCopy);
  Hooks.on("renderSceneDirectory", (directory, root) => {
    if (game.user.isGM) void offerImport(directory, root);
  });
  for (const change of [
    "createActor",
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
  ] as const) {
    Hooks.on(change, redrawImport);
  }
  Hooks.on("jinkei.rulesChanged", redrawImport);
  fillRowsOfNewItems();
}
