import { notify, t } from "../../host/language";
import { loadRulesets } from "../../host/rulesets";
import { adapterOf } from "../../state/adapter/adapter";
import { isUsable } from "../../state/models/ability";
import { useAbility } from "./use-ability";

/** Presses a weapon or ability as its sheet would. Of several tokens of one actor, the selected one uses it. */
export async function useItem(uuid: string): Promise<void> {
  const selected = canvas.tokens?.controlled[0]?.actor;
  const found = fromUuidSync(uuid, { strict: false });
  const item = found instanceof Item ? found : null;
  const actor = item && selected?.id === item.actor?.id ? selected : item?.actor;
  if (!item?.id || !actor?.isOwner) return notify("warn", t("JINKEI.hotbar.gone"));
  await loadRulesets([adapterOf(actor)?.id ?? ""]);
  await useAbility(actor, item.id);
}

async function assign(item: Item, slot: number): Promise<void> {
  const command = `game.system.api.use(${JSON.stringify(item.uuid)});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Core would make a macro that opens the item's sheet. */
export function dropOnHotbar(_hotbar: unknown, dropped: object, slot: number): boolean {
  const item = "uuid" in dropped && fromUuidSync(String(dropped.uuid), { strict: false });
  if (!(item instanceof Item) || !item.actor || !isUsable(item.system)) return true;
  void assign(item, slot);
  return false;
}
