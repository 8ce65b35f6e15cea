import { contextEntry } from "../../host/compat";

/** With those of its subfolders. */
function itemsIn(folder: string): Item[] {
  const own = game.items.filter((item) => item._source.folder === folder).sort((a, b) => a.sort - b.sort);
  const inner = game.folders.filter((each) => each._source.folder === folder);
  return [...own, ...inner.flatMap(({ id }) => itemsIn(id))];
}

const folderAt = (header: HTMLElement): string =>
  header.closest<HTMLElement>("[data-folder-id]")?.dataset.folderId ?? "";

/** Adds to the menu of a folder in the Items sidebar. */
export function offerFolderCopy(_directory: unknown, menu: object[]): void {
  const visible = (header: HTMLElement) => game.folders.get(folderAt(header))?.type === "Item";
  const press = async (header: HTMLElement) => (await import("./copy-text")).copyItemsAsText(itemsIn(folderAt(header)));
  menu.push(contextEntry("JINKEI.building.copy.label", "fa-solid fa-copy", visible, press));
}
