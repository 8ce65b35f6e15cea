import * as v from "valibot";
import { accepted, refused, text, type Checked, type Text } from "../../../../engine/basics/text";
import type { Privacy } from "../../../../engine/core/battle";
import { LootPress, type Fallen, type Haul } from "../../../../engine/rulesets/sw25/loot/haul";
import { rollLoot, withFallen, withoutDraw } from "../../../../engine/rulesets/sw25/loot/rolling";
import { notify, t } from "../../../host/language";
import { rollDie } from "../../../host/rolls";
import { publicName } from "../../../state/fight/copies";
import { presenceOfToken } from "../../../state/fight/sides";
import { modelOf } from "../../../state/models/model";
import { MonsterModel } from "../actors";
import { partsIn } from "../parts";
import { knownFallen } from "./known";
import { haulOf } from "./message";
import { writeHaul } from "./write";

export const NO_CARD = text("JINKEI.loot.refusal.noCard");

export function fallenOf(actor: Actor | null, token: TokenDocument | null): Fallen[] {
  const system = modelOf(actor, MonsterModel);
  const whole = token ?? actor;
  if (!system || !whole) return [];
  const parts = partsIn(system).map(({ name }) => name);
  const name = token ? publicName(token) : whole.name;
  const presence = token ? presenceOfToken(token) : { hidden: false };
  return [{ id: whole.id ?? "", name, ...presence, parts, table: system.loot, shards: system.shards.count }];
}

/** On the referee's page. Resolves to why not, or to null. */
export async function pressLoot(
  message: ChatMessage,
  pressed: unknown,
  sender: User,
  privacy: Privacy,
): Promise<Text | null> {
  const haul = haulOf(message);
  const { success, output: press } = v.safeParse(LootPress, pressed);
  if (!haul || !success) return NO_CARD;
  const write = async (next: Haul) => ((await writeHaul(message.id ?? "", next)) ? null : NO_CARD);
  if (press.type === "undo") return sender.isGM ? write(withoutDraw(haul, press)) : text("JINKEI.refusal.gmOnly");
  const known = new Set(knownFallen(haul, sender).map(({ id }) => id));
  const slots = press.slots.filter(({ fallen }) => known.has(fallen));
  const rolled = rollLoot(haul, slots, { user: sender.id ?? "", privacy, bonus: press.bonus }, rollDie);
  return rolled.ok ? write(rolled.value) : rolled.reason;
}

/** Posts a card for one monster that fell outside a fight, or whose card was deleted, and gives its id. */
export async function postLootOf(actor: Actor): Promise<Checked<string>> {
  const haul = withFallen(
    { scene: actor.token?.parent?.id ?? "", fallen: [], draws: [] },
    fallenOf(actor, actor.token),
  );
  if (!haul.fallen.length) return refused(text("JINKEI.loot.refusal.empty"));
  const card = foundry.utils.randomID();
  return (await writeHaul(card, haul)) ? accepted(card) : refused(NO_CARD);
}

export async function offerLootOf(actor: Actor): Promise<void> {
  const posted = await postLootOf(actor);
  if (!posted.ok) notify("warn", t(posted.reason.key));
}
