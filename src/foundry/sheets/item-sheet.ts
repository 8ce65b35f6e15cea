import { t } from "../language";
import { Editor } from "./form/editor";
import { lockFields, watchFields } from "./form/input";
import { morph } from "./form/morph";
import { ROW_ACTIONS, type Section } from "./form/section";
import { pickImage, renderView } from "./form/view";

export interface ItemView {
  summary: string;
  problems: string[];
  sections: Section[];
}

/** An item's sheet is a summary, its problems, and sections of fields. */
export abstract class JinkeiItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    classes: ["jinkei"],
    position: { width: 560 },
    window: { resizable: true },
    actions: {
      ...ROW_ACTIONS,
      pickImage(this: JinkeiItemSheet) {
        pickImage(this.item.img ?? "", (path) => this.editor.set("img", path));
      },
    },
  };

  readonly editor: Editor = new Editor(this.item, this);

  protected abstract view(): ItemView;

  sections(): Section[] {
    return this.view().sections;
  }

  protected override async _renderHTML(): Promise<string> {
    const { name, img, type, system, limited } = this.item;
    if (limited) return renderView(this.element, "sheets/limited", { name, img });
    return renderView(this.element, "sheets/item", {
      name,
      img,
      system,
      kind: t(`TYPES.Item.${type}`),
      ...this.view(),
    });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morph(content, html);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchFields(this.element, (name, value) => this.editor.set(name, value));
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) lockFields(this.element);
  }
}
