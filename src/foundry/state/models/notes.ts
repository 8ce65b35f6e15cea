import { cleanRichText, editableHtml, plainTextOf, secretsIn, withoutSecrets } from "../../host/rich-text";

export interface StoredNotes {
  notes: string;
  notesHtml: string;
}

/** Rich text, between the plain lines that a macro or an import has put before and after it. */
export interface Notes {
  before: string;
  html: string;
  after: string;
}

export function storedNotes({ _source }: Actor | Item): StoredNotes {
  const textAt = (path: string) => String(foundry.utils.getProperty(_source, path) ?? "");
  return { notes: textAt("system.notes"), notesHtml: textAt("system.notesHtml") };
}

export function readNotes({ notes, notesHtml }: StoredNotes): Notes {
  const html = cleanRichText(notesHtml);
  const words = plainTextOf(html);
  if (!words) return { before: "", html, after: notes };
  const at = `\n${notes}\n`.indexOf(`\n${words}\n`);
  // Whatever rewrote the words could not see the secrets, and so did not mean to delete them.
  if (at < 0) return { before: notes, html: secretsIn(html).join(""), after: "" };
  return { before: notes.slice(0, Math.max(0, at - 1)), html, after: notes.slice(at + words.length + 1) };
}

/** An item as this user may copy it. They will own the copy, so it has only the secrets that they can read now. */
export function asReadable(item: Item): Item {
  const { notesHtml } = storedNotes(item);
  if (item.isOwner || !secretsIn(notesHtml).length) return item;
  const changes: object = { "system.notesHtml": withoutSecrets(notesHtml) };
  return item.clone(changes, { keepId: true });
}

/** All of the notes as one rich text, for the editor. */
export const asRichText = ({ before, html, after }: Notes): string => editableHtml(before) + html + editableHtml(after);

/** Stores rich text, and then `after` as plain lines. Resolves to whether the write was accepted. */
export async function writeNotes(document: Actor | Item, html: string, after = ""): Promise<boolean> {
  // An emptied editor still holds a paragraph.
  const cleaned = cleanRichText(html).replace(/^<p>(<br>)?<\/p>$/, "");
  const notes = [plainTextOf(cleaned), after].filter(Boolean).join("\n");
  const updatable: { update(changes: object, options: object): Promise<unknown> } = document;
  // An unlinked token must hold both fields as its own, even if one is the same as its actor's.
  return !!(await updatable.update({ system: { notes, notesHtml: cleaned } }, { diff: false }));
}
