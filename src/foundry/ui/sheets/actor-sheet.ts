import { Editor } from "../../forms/editor";
import { dataAt, lockFields, watchFields, type Value } from "../../forms/input";
import { morph } from "../../forms/morph";
import { pickImage, type View } from "../../forms/view";
import { notify, t } from "../../host/language";
import { adapterOf } from "../../state/adapter/adapter";
import { letterOf, shownName } from "../../state/fight/copies";
import { AbilityModel } from "../../state/models/ability";
import { asReadable } from "../../state/models/notes";
import { unitDataOf } from "../../state/models/unit";
import { MarkerWindow } from "../by-hand/marker-window";
import { markersOn } from "../by-hand/markers";
import { openPalette } from "../dice-commands/palette-window";
import { IMPORT_ACTIONS, isImportable } from "../imports/sheet";
import { NOTES_ACTIONS, SheetNotes } from "../notes/sheet-notes";
import { activeEffectRows, removeActiveEffect } from "./active-effects";
import { renameCounter } from "./counter-names";
import { COUNTER_ACTIONS } from "./counters";
import { removeLingering } from "./lingering";
import { maximumUpdate, poolBoxUpdate } from "./pool-box";
import { renderSheet } from "./render-sheet";

/** What the sheets of every rule set's actors share. */
export abstract class JinkeiActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    classes: ["jinkei"],
    position: { width: 560 },
    window: { resizable: true },
    actions: {
      ...COUNTER_ACTIONS,
      ...IMPORT_ACTIONS,
      ...NOTES_ACTIONS,
      pickImage(this: JinkeiActorSheet) {
        pickImage(this.actor.img ?? "", (path) => this.save("img", path));
      },
      openPalette(this: JinkeiActorSheet) {
        openPalette(this.actor);
      },
      openMarkers(this: JinkeiActorSheet) {
        void MarkerWindow.open({ actor: this.actor, token: this.actor.token ?? undefined });
      },
      toggleStatus(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
        const status = dataAt(target, "status");
        this.editor.run(() => this.actor.toggleStatusEffect(status));
      },
      removeActiveEffect(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
        const uuid = dataAt(target, "effect");
        this.editor.run(() => removeActiveEffect(this.actor, uuid));
      },
      removeLingering(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
        const index = Number(dataAt(target, "index"));
        this.editor.run(() => removeLingering(this.actor, index));
      },
    },
  };

  readonly editor: Editor = new Editor(this.actor, this);
  readonly notes: SheetNotes = new SheetNotes(this.actor, this);

  protected abstract view(): View;

  protected readonly ruleset = adapterOf(this.actor)?.id;
  protected abstract readonly itemTypes: readonly string[];

  /** A copy's sheet says which copy it is. */
  override get title(): string {
    const { token, name } = this.actor;
    const title = super.title;
    if (!token || !letterOf(token)) return title;
    return title.endsWith(name) ? title.slice(0, -name.length) + shownName(token) : `${title} ${letterOf(token)}`;
  }

  /** The token's name and art follow the actor's, until someone gives it its own. */
  save(path: string, value: Value): void {
    const { name, img, prototypeToken: token, isToken } = this.actor;
    const [, counter] = /^system\.counters\.([^.]+)\.name$/.exec(path) ?? [];
    if (counter) {
      this.editor.run(() => renameCounter(this.actor, counter, String(value)));
    } else if (path.endsWith(".value") && typeof value === "string") {
      this.editor.update(() => poolBoxUpdate(this.actor, path, Number(value)));
    } else if (/\.[hm]p\.max$/.test(path) && !path.startsWith("system.counters.")) {
      this.editor.update(() => maximumUpdate(this.actor, path, Number(value)));
    } else if (path === "name" && !isToken && token.name === name) {
      this.editor.update(() => ({ name: value, "prototypeToken.name": value }));
    } else if (path === "img" && !isToken && token.texture.src === img) {
      this.editor.update(() => ({ img: value, "prototypeToken.texture.src": value }));
    } else this.editor.set(path, value);
  }

  protected override _renderHTML(): Promise<string> {
    return renderSheet(this.element, this.actor, () => {
      const { template, context } = this.view();
      const markable = !this.actor.pack && !!unitDataOf(this.actor);
      const markers = markersOn(this.actor).filter(({ part }) => !part);
      const activeEffects = activeEffectRows(this.actor);
      return {
        template,
        context: { isActor: true, markable, markers, activeEffects, importable: isImportable(this.actor), ...context },
      };
    });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    morph(content, html);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchFields(this.element, (name, value) => this.save(name, value));
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    await this.notes.show();
    if (!this.isEditable) lockFields(this.element);
  }

  protected override async _preClose(options: object): Promise<void> {
    await this.notes.leave();
    await super._preClose(options);
  }

  holds(type: string): boolean {
    return this.itemTypes.includes(type);
  }

  #refusal({ name, type, system }: Item): string | null {
    if (!this.holds(type)) {
      const kinds = { kind: t(`TYPES.Item.${type}`), actor: t(`TYPES.Actor.${this.actor.type}`) };
      return t("JINKEI.sheet.foreignItem", { name, ...kinds });
    }
    const foreign = system instanceof AbilityModel && system.ruleset !== this.ruleset;
    return foreign ? t("JINKEI.sheet.foreignAbility", { name, ruleset: system.ruleset }) : null;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const refusal = item.parent === this.actor ? null : this.#refusal(item);
    if (!refusal) return super._onDropItem(event, asReadable(item));
    notify("warn", refusal);
    return null;
  }
}
