import { causeOf } from "../../../engine/basics/text";
import type { Layout } from "../../../engine/boards/common/layout";
import { applyPatch, diff, invert, type Patch } from "../../../engine/boards/editing/patch";
import { splitPathOrders } from "../../../engine/boards/editing/path-orders";
import { parseLayout } from "../../../engine/boards/parse";
import { notify, t } from "../../host/language";
import { editLayout } from "../../referee/edit";
import { runningViewOn } from "../../state/fight/combat-view";
import { readLayout } from "../../state/scene/store";
import { send } from "../orders/send";

const MOST_UNDOS = 200;

export function report(error: unknown): void {
  notify("error", causeOf(error));
}

/** One scene's board as this page's GM sees it: what is stored, with their edits that are still on the way. */
export class Draft {
  static readonly #drafts = new WeakMap<Scene, Draft>();
  static readonly watchers = new Set<(scene: Scene) => void>();

  static of(scene: Scene): Draft {
    const draft = Draft.#drafts.get(scene) ?? new Draft(scene);
    Draft.#drafts.set(scene, draft);
    return draft;
  }

  #pending: Patch[] = [];
  #done: Patch[] = [];
  #undone: Patch[] = [];
  #latest: { stored: Layout; pending: Patch[]; layout: Layout } | undefined;

  private constructor(readonly scene: Scene) {}

  /** Null if the scene has no board, or a malformed one. */
  get layout(): Layout | null {
    const read = readLayout(this.scene);
    if (!read?.ok) return null;
    if (this.#latest?.stored !== read.value || this.#latest.pending !== this.#pending) {
      const layout = this.#pending.reduce((each, patch) => applyPatch(each, patch).layout, read.value);
      // When an edit that is already shown has been stored, nothing need be built or drawn again.
      const shown = this.#latest?.layout;
      const arrived = shown && this.#latest?.pending.length && !diff(shown, layout).length;
      this.#latest = { stored: read.value, pending: this.#pending, layout: arrived ? shown : layout };
    }
    return this.#latest.layout;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Shows at once and is stored in its turn. Tells the GM of any failure, and never rejects. */
  async edit(change: (layout: Layout) => Layout): Promise<void> {
    const before = this.layout;
    if (!before) return;
    const after = parseLayout(change(before));
    if (!after.ok) return notify("warn", t("JINKEI.store.invalid", { scene: this.scene.name, cause: after.reason }));
    const fight = runningViewOn(this.scene);
    if (!fight) return this.#record(diff(before, after.value));
    const { orders, rest } = splitPathOrders(before, after.value);
    await this.#record(diff(before, rest));
    for (const order of orders) await send(fight.combat, { ...order });
  }

  async #record(patch: Patch): Promise<void> {
    if (!patch.length) return;
    this.#done = [...this.#done, patch].slice(-MOST_UNDOS);
    this.#undone = [];
    if (!(await this.#send(patch))) this.#done = this.#done.filter((each) => each !== patch);
    this.changed();
  }

  undo(): Promise<void> {
    return this.#step(this.#done, this.#undone);
  }

  redo(): Promise<void> {
    return this.#step(this.#undone, this.#done);
  }

  /** Edits to one kind of board mean nothing on another. */
  forget(): void {
    this.#done = [];
    this.#undone = [];
    this.changed();
  }

  changed(): void {
    for (const watcher of Draft.watchers) watcher(this.scene);
  }

  async #step(from: Patch[], to: Patch[]): Promise<void> {
    const patch = from.pop();
    if (!patch) return;
    const inverse = invert(patch);
    to.push(inverse);
    if (!(await this.#send(inverse)) && to.at(-1) === inverse) {
      to.pop();
      from.push(patch);
    }
    this.changed();
  }

  /** False if nothing of the patch was stored. */
  async #send(patch: Patch): Promise<boolean> {
    this.#pending = [...this.#pending, patch];
    this.changed();
    const change = (current: Layout | null): Layout | null => {
      const { layout, skipped } = current ? applyPatch(current, patch) : { layout: null, skipped: patch.length };
      if (skipped) notify("warn", t("JINKEI.editor.skipped", { count: skipped }));
      return layout;
    };
    try {
      const { carryingTokens } = await import("./carry");
      await carryingTokens(this.scene, () => editLayout(this.scene, change));
      return true;
    } catch (error) {
      report(error);
      // The flag may have been written and only its Walls refused, and then there is still something to undo.
      const stored = readLayout(this.scene);
      return !!stored?.ok && diff(stored.value, applyPatch(stored.value, invert(patch)).layout).length > 0;
    } finally {
      this.#pending = this.#pending.filter((each) => each !== patch);
    }
  }
}
