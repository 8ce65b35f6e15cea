import { stringField, type Field } from "../../../engine/basics/fields";

const notesHtml: Field<string> = { kind: "string", isHtml: true, label: "", initial: "" };

/**
 * `notes` is always plain text with no secrets in it, so imports, exports and macros need know nothing of markup.
 * `notesHtml` is what the editor last saved, and counts for as long as `notes` still holds its words.
 */
export const NOTES_FIELDS = { notes: stringField(""), notesHtml };
