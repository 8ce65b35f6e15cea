import { added } from "../../../../engine/basics/sum";
import {
  AUTOMATIC,
  isSlot,
  MAX_LOOT_BONUS,
  slotsOf,
  totalsOf,
  worthOf,
  type Draw,
  type Fallen,
  type Find,
  type Haul,
  type LootPress,
  type Slot,
} from "../../../../engine/rulesets/sw25/loot/haul";
import { numberIn } from "../../../../interchange/common/numbers";
import { notify, signed, t } from "../../../host/language";
import { onPress } from "../../../host/press";
import { renderHtml } from "../../../host/templates";
import { sendOutside } from "../../../ui/orders/send-outside";
import { knownOf, mayRead } from "./known";

/** What this user has typed in each card's bonus box, which every roll draws anew. */
const bonuses = new Map<string, string>();

const gamels = (amount: number): string => t("JINKEI.loot.gamels", { amount: amount.toLocaleString("en") });
const counted = (name: string, count: number): string => (count === 1 ? name : `${name} ×${count}`);
const findText = (find: Find): string => (find.name ? counted(find.name, find.count) : gamels(worthOf(find)));

function drawContext(draw: Draw) {
  if (!mayRead(draw)) return { found: [t("JINKEI.dice.secret")] };
  const { slot, thrown, bonus, finds, shards } = draw;
  const [first, ...rest] = thrown;
  const faces = slot === AUTOMATIC ? null : first?.faces;
  const found = [...finds.map(findText), ...(shards ? [counted(t("JINKEI.loot.shard"), shards)] : [])];
  return {
    faces,
    bonus: faces && bonus ? signed(bonus) : "",
    total: faces && String(added(faces) + bonus),
    found: found.length ? found : [t("JINKEI.loot.nothing")],
    further: (faces ? rest : thrown).flatMap((dice) => dice.faces),
    user: game.users.get(draw.user)?.name,
  };
}

function rowsOf(monster: Fallen, draws: Draw[]) {
  const slots = slotsOf(monster);
  const own = draws.filter(({ fallen }) => fallen === monster.id);
  // Until a roll has been made, players are not told whether it gives anything without one.
  const offered = slots.filter(({ slot }) => slot !== AUTOMATIC || game.user.isGM || own.length || slots.length === 1);
  return offered.map((slot) => {
    const draw = own.find((each) => isSlot(each, slot));
    const isAutomatic = slot.slot === AUTOMATIC;
    const part = monster.parts.length > 1 ? monster.parts[slot.slot] : "2d6";
    return {
      ...slot,
      isAutomatic,
      label: isAutomatic ? t("JINKEI.loot.automatic") : part,
      draw: draw && drawContext(draw),
    };
  });
}

function totalsContext(draws: Draw[]) {
  const { items, coins, worth, shards } = totalsOf(draws);
  return {
    items: [
      ...items.map((item) => ({ name: counted(item.name, item.count), worth: item.worth ? gamels(item.worth) : "—" })),
      ...(coins ? [{ name: t("JINKEI.loot.coins"), worth: gamels(coins) }] : []),
    ],
    worth: gamels(worth),
    shards,
  };
}

export async function drawLoot(card: string, haul: Haul, content: Element): Promise<void> {
  const { isGM } = game.user;
  const { known, read } = knownOf(card, haul);
  const fallen = known.map((monster) => ({
    name: monster.name,
    hidden: monster.hidden || !!monster.within,
    rows: rowsOf(monster, haul.draws),
  }));
  const open = fallen.flatMap(({ rows }) => rows.filter(({ draw }) => !draw));
  content.innerHTML = await renderHtml("play/loot", {
    fallen,
    isGM,
    open: open.length,
    several: open.length > 1,
    bonus: bonuses.get(card) ?? "",
    totals: read.length ? totalsContext(read) : null,
  });

  const box = content.querySelector<HTMLInputElement>("[name=bonus]");
  box?.addEventListener("input", () => bonuses.set(card, box.value));
  const send = (press: LootPress) => sendOutside({ type: "card", card, press });
  const roll = (slots: Slot[]) => {
    const bonus = numberIn(box?.value.trim() || "0");
    if (bonus === null || Math.abs(bonus) > MAX_LOOT_BONUS) {
      return notify("warn", t("JINKEI.loot.refusal.bonus", { max: MAX_LOOT_BONUS }));
    }
    return send({ type: "roll", bonus, slots: slots.map((each) => ({ fallen: each.fallen, slot: each.slot })) });
  };
  for (const button of content.querySelectorAll<HTMLElement>("[data-loot]")) {
    const { loot, fallen = "", slot } = button.dataset;
    const at = { fallen, slot: Number(slot) };
    onPress(button, () => (loot === "undo" ? send({ type: "undo", ...at }) : roll(loot === "all" ? open : [at])));
  }
}
