import { ArmourModel, WeaponModel } from "../../data/dxsrs/gear";
import { t } from "../../language";
import type { JinkeiActorSheet } from "../actor-sheet";
import { dataAt } from "../form/input";
import { confirmDeletion } from "../form/view";

export const ITEM_TYPES = ["dxsrsWeapon", "dxsrsArmour", "ability"] as const;

const itemAt = (sheet: JinkeiActorSheet, target: HTMLElement) => sheet.actor.items.get(dataAt(target, "item-id"));

export const ITEM_ACTIONS = {
  createItem(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
    const type = ITEM_TYPES.find((each) => each === dataAt(target, "type"));
    if (!type) return;
    this.editor.run(async () => {
      const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + 100_000;
      const data = { name: t(`JINKEI.sheet.newItem.${type}`), type, sort };
      const created = await this.actor.createEmbeddedDocuments("Item", [data]);
      await created?.[0]?.sheet?.render(true);
    });
  },
  editItem(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
    void itemAt(this, target)?.sheet?.render(true);
  },
  equipItem(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
    const item = itemAt(this, target);
    this.editor.run(() => {
      if (!(item?.system instanceof WeaponModel || item?.system instanceof ArmourModel)) return;
      return item.update({ system: { equipped: !item.system.equipped } });
    });
  },
  async deleteItem(this: JinkeiActorSheet, _event: Event, target: HTMLElement) {
    const item = itemAt(this, target);
    if (item && (await confirmDeletion(item.name))) this.editor.run(() => item.delete());
  },
};
