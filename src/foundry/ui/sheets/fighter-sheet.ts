import { dataAt, type Value } from "../../forms/input";
import { confirmDeletion } from "../../forms/view";
import { t } from "../../host/language";
import { sheetOf } from "../../host/lazy-window";
import { isEquipped } from "../../state/models/model";
import { awaitsDice } from "../action-card/dice-so-nice";
import { turnPanel } from "../turn/turn-panel";
import { abilityRefusals, rollStat, useAbility } from "../turn/use-ability";
import { JinkeiActorSheet } from "./actor-sheet";
import { itemRows, type Listing } from "./item-rows";
import { JinkeiItemSheet } from "./item-sheet";
import { offerPatterns, type NewItem } from "./pattern-window";

const itemAt = (sheet: JinkeiActorSheet, target: HTMLElement) => sheet.actor.items.get(dataAt(target, "item-id"));

/** The sheet of an actor who takes turns: tabs, lists of items to press, rolls, and a `data-slot="turn"` for its panel. */
export abstract class FighterSheet extends JinkeiActorSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { height: 720 },
    actions: {
      showTab(this: FighterSheet, _event: Event, target: HTMLElement) {
        this.#page = dataAt(target, "page");
        void this.render(true);
      },
      use(this: FighterSheet, _event: Event, target: HTMLElement) {
        const id = dataAt(target, "item-id");
        this.#act(() => useAbility(this.actor, id, this));
      },
      roll(this: FighterSheet, _event: Event, target: HTMLElement) {
        const stat = dataAt(target, "stat");
        this.#act(() => rollStat(this.actor, stat));
      },
      createItem(this: FighterSheet, _event: Event, target: HTMLElement) {
        const data = this.newItem(dataAt(target, "type"));
        const { ruleset } = this;
        if (data.type !== "ability" || !ruleset) return this.#create(data);
        this.editor.run(() => offerPatterns(ruleset, data, (picked) => this.#create(picked)));
      },
      editItem(this: FighterSheet, _event: Event, target: HTMLElement) {
        void itemAt(this, target)?.sheet?.render(true);
      },
      async postItem(this: FighterSheet, _event: Event, target: HTMLElement) {
        const item = itemAt(this, target);
        const sheet = item && (await sheetOf(item));
        if (sheet instanceof JinkeiItemSheet) void sheet.post();
      },
      equipItem(this: FighterSheet, _event: Event, target: HTMLElement) {
        const item = itemAt(this, target);
        const toggle = (held: Item): object => ({ system: { equipped: !isEquipped(held) } });
        this.editor.run(() => item?.update(toggle(item)));
      },
      async deleteItem(this: FighterSheet, _event: Event, target: HTMLElement) {
        const item = itemAt(this, target);
        if (item && (await confirmDeletion(item.name))) this.editor.run(() => item.delete());
      },
    },
  };

  #page = "";
  #battleHook = 0;

  /** An ability's standing answer can be set on its row. */
  override save(path: string, value: Value): void {
    const [, id] = /^items\.([^.]+)\.standing$/.exec(path) ?? [];
    if (!id) return super.save(path, value);
    const changes: object = { system: { standing: value } };
    this.editor.run(() => this.actor.items.get(id)?.update(changes));
  }

  #create(data: NewItem): void {
    this.editor.run(async () => {
      const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + 100_000;
      // Each rule set names its own types, which the types of Foundry do not list.
      const created = await this.actor.createEmbeddedDocuments("Item", [{ ...data, sort } as Item.CreateData]);
      await created?.[0]?.sheet?.render(true);
    });
  }

  /** The blank item that the "add" button of a list makes or offers. */
  protected newItem(type: string): NewItem {
    const system = type === "ability" ? { ruleset: this.ruleset } : {};
    // A type is its rule set's id and then its kind.
    const kind = type.replace(this.ruleset ?? "", "").toLowerCase();
    return { name: t("JINKEI.sheet.newItem", { kind: t(`JINKEI.sheet.itemKind.${kind}`) }), type, system };
  }

  /** The named lists of items, and why each ability cannot be used now. */
  protected lists(types: readonly string[], listing: Omit<Listing, "refusals">) {
    const refusals = this.isEditable ? abilityRefusals(this.actor) : {};
    return { refusals, lists: types.map((type) => itemRows(this.actor, type, { ...listing, refusals })) };
  }

  /** The tab bar's context. The first tab is open to begin with. `own` labels the tabs that are a rule set's own. */
  protected pages(ids: string[], own: Record<string, string> = {}) {
    const page = ids.includes(this.#page) ? this.#page : ids[0];
    return {
      page,
      pages: ids.map((id) => ({ id, label: own[id] ?? t(`JINKEI.sheet.tab.${id}`), current: id === page })),
    };
  }

  /** Waits for a number that was just typed to be saved, but does not hold up later edits while the user aims. */
  #act(action: () => Promise<void>): void {
    this.editor.run(() => void action());
  }

  /** What the user asks to see is shown at once, even while dice are in the air. */
  protected override _canRender(options: { force?: boolean }) {
    return this.rendered && !options.force && awaitsDice() ? false : super._canRender(options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#battleHook = Hooks.on("jinkei.battleChanged", () => void this.render());
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const slot = this.element.querySelector('[data-slot="turn"]');
    if (!slot) return;
    const panel = this.isEditable ? await turnPanel(this.actor, this) : null;
    const focused = [...slot.querySelectorAll("button")].find((button) => button.matches(":focus"));
    slot.replaceChildren(...(panel ? [panel] : []));
    // Someone playing by keyboard keeps their place.
    [...slot.querySelectorAll("button")].find((button) => button.textContent === focused?.textContent)?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("jinkei.battleChanged", this.#battleHook);
  }
}
