import { expandObject, getProperty } from "../../common/objects.ts";
import { fromUuid } from "../documents/collections.ts";
import { getDragEventData } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { track } from "../host.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";

const registered = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }, _scope, Sheet, { types, makeDefault = false } = {}) {
    registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
  },
  unregisterSheet(_Class, _scope, Sheet) {
    const index = registered.findIndex((entry) => entry.Sheet === Sheet);
    if (index >= 0) registered.splice(index, 1);
  },
  sheetClassFor: ({ documentName, type }) =>
    registered.find((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))?.Sheet,
};

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

async function editImage(_event, target) {
  const key = target.dataset.edit;
  if (!target.matches("img") || !key) throw new Error("editImage needs an <img> with data-edit.");
  const callback = (path) => this.document.update({ [key]: path });
  if (this.isEditable) await new FilePicker({ current: getProperty(this.document._source, key), callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(label) ? game.i18n.localize(label) : documentName}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) ui.notifications.warn(`You may not view this ${this.document.documentName}.`);
    return this.isVisible;
  }
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }
  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }
  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  _toggleDisabled(disabled) {
    for (const field of this.form?.elements ?? []) if (!field.closest(".window-header")) field.disabled = disabled;
  }
  _onClose() {
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event, form, formData, updateData) {
    const data = foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }
  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    this.element.ondragover = (event) => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) track(this._onDrop(event));
    };
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  async _onDragStart({ currentTarget, dataTransfer }) {
    const item = this.actor.items.get(currentTarget.dataset.itemId);
    if (item) dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  }
  _onDragOver() {}
  async _onDrop(event) {
    const data = getDragEventData(event);
    const dropped = Hooks.call("dropActorSheetData", this.actor, this, data) && (await fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }
  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }
  async _onDropActor() {
    return null;
  }
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    return (await Item.create(item.toObject(), { parent: this.actor, keepId: !this.actor.items.has(item.id) })) ?? null;
  }
  _onSortItem(event, item) {
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    if (!target || target === item) return;
    const order = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    const place = order.indexOf(target);
    order.splice(place, 0, ...order.splice(order.indexOf(item), 1));
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
