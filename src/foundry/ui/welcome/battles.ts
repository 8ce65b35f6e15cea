import { causeOf } from "../../../engine/basics/text";
import { confirm } from "../../host/confirm";
import { notify, t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import { showTab } from "../../host/window";

/** Brings everyone to a battle, with its tracker in view. */
export async function openBattle(scene: Scene.Stored): Promise<void> {
  // A world starts paused, which would stop the players' first move.
  if (game.paused) game.togglePause(false, { broadcast: true });
  await (scene.active ? scene.view() : scene.activate());
  showTab("combat");
}

/** An earlier import, with any fight that has since been made on its scenes. */
function copiesOf(adventure: Adventure) {
  const { actors, scenes, journal } = adventure.toObject();
  const present = (world: { has(id: string): boolean }, sources: { _id: string | null }[]) =>
    sources.flatMap(({ _id }) => (_id && world.has(_id) ? [_id] : []));
  const sceneIds = present(game.scenes, scenes);
  const combats = game.combats.filter((combat) => sceneIds.includes(combat._source.scene ?? "")).map(({ id }) => id);
  return { combats, scenes: sceneIds, actors: present(game.actors, actors), journal: present(game.journal, journal) };
}

async function importAdventure(): Promise<void> {
  const pack = game.packs.get(`${SYSTEM}.battles-${game.i18n.lang === "ja" ? "ja" : "en"}`);
  const [adventure] = (await pack?.getDocuments()) ?? [];
  if (!(adventure instanceof foundry.documents.Adventure)) throw new Error(t("JINKEI.welcome.noPack"));

  const earlier = copiesOf(adventure);
  if (Object.values(earlier).flat().length) {
    const sure = await confirm("JINKEI.welcome.again", [t("JINKEI.welcome.replaceAsk")], "JINKEI.welcome.replace");
    if (!sure) return;
    // Foundry's own overwriting is an update, which can trip over what a fight has left on the tokens.
    await Combat.deleteDocuments(earlier.combats);
    await Scene.deleteDocuments(earlier.scenes);
    await Actor.deleteDocuments(earlier.actors);
    await JournalEntry.deleteDocuments(earlier.journal);
  }
  // Left to itself, Foundry would make the Combats before the scenes that they are on.
  await adventure.import({ dialog: false, importFields: ["folders", "actors", "journal", "scenes"] });
  await adventure.import({ dialog: false, importFields: ["combats"] });

  for (const card of game.messages.filter((message) => message.flags.jinkei?.welcome === "offered"))
    await card.update({ flags: { jinkei: { welcome: "imported" } } });
  const first = game.scenes.get(adventure.toObject().scenes[0]?._id ?? "");
  if (first) await openBattle(first);
}

let importing = false;

/** Imports the battles in this user's language, and opens the first. */
export async function importBattles(): Promise<void> {
  if (importing || !game.user.isGM) return;
  importing = true;
  try {
    await importAdventure();
  } catch (error) {
    notify("error", t("JINKEI.welcome.failed", { cause: causeOf(error) }));
  } finally {
    importing = false;
  }
}
