import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { defineTemplate } from "./templates.ts";

/** Shows the text pages, and edits nothing. */
export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 560 }, viewPermission: 2 };
  static PARTS = {
    pages: {
      template: defineTemplate(
        "templates/journal/pages.hbs",
        `<div class="scrollable">{{#each source.pages}}<h2>{{name}}</h2>{{{text.content}}}{{/each}}</div>`,
      ),
    },
  };
}
