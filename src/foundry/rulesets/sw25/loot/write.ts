import { Haul } from "../../../../engine/rulesets/sw25/loot/haul";
import { t } from "../../../host/language";
import { rollOf } from "../../../host/rolls";
import { SYSTEM } from "../../../host/system";
import { asParagraph } from "../../../host/templates";
import { FLAG } from "./message";

/** Posts a haul's card, or brings it up to date. False if that was refused. */
export async function writeHaul(id: string, haul: Haul): Promise<boolean> {
  const inView = new Set(haul.fallen.filter(({ hidden, within }) => !hidden && !within).map((each) => each.id));
  // Dice So Nice shows a message's rolls to everyone who can read it.
  const open = haul.draws.filter(({ fallen, privacy }) => privacy === "public" && inView.has(fallen));
  const json = JSON.stringify(haul);
  const data: object = {
    flags: { [SYSTEM]: { [FLAG]: json } },
    rolls: open.flatMap(({ thrown }) => thrown.map((dice) => JSON.stringify(rollOf(dice)))),
    whisper: inView.size ? [] : game.users.filter(({ isGM }) => isGM).map((user) => user.id),
  };
  const message = game.messages.get(id);
  if (message) await message.update(data);
  else {
    const heading = { content: asParagraph(t("JINKEI.loot.title")), speaker: { alias: game.user.name } };
    await ChatMessage.create({ _id: id, ...heading, ...data }, { keepId: true });
  }
  return foundry.utils.getProperty(game.messages.get(id)?.flags ?? {}, `${SYSTEM}.${FLAG}`) === json;
}
