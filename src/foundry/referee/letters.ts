import * as v from "valibot";
import type { Copies } from "../../engine/basics/copies";
import { copiesOnPage, currentCopies, storedCopies } from "../state/fight/copies";
import { sceneOf } from "../state/fight/read";
import { CHANNEL } from "./messages";
import { enqueue } from "./queue";
import { isReferee } from "./seat";

const Sighting = v.object({ kind: v.literal("sighted"), scene: v.string(), tokens: v.array(v.string()) });

/** The scenes whose letters are about to be stored, each with the tokens that players have reported seeing. */
const waiting = new Map<Scene, Set<string>>();

const isNews = (scene: Scene, copies: Copies[]): boolean =>
  JSON.stringify(copies) !== JSON.stringify(storedCopies(scene));

function lettersToStore(scene: Scene, seen: Set<string>): Copies[] {
  const isFoughtOn = game.combats.some((combat) => combat.started && sceneOf(combat) === scene);
  return currentCopies(scene, (id) => seen.has(id)).map((copies) =>
    isFoughtOn || copies.ids.some((id) => seen.has(id)) ? { ...copies, fixed: copies.met } : copies,
  );
}

function storeLetters(scene: Scene | null | undefined, sighted: string[] = []): void {
  if (!scene || scene.pack || !isReferee()) return;
  const isQueued = waiting.has(scene);
  const seen = new Set([...(waiting.get(scene) ?? []), ...sighted]);
  const current = () => lettersToStore(scene, waiting.get(scene) ?? seen);
  if (!isQueued && !isNews(scene, current())) return;
  waiting.set(scene, seen);
  if (isQueued) return;
  void enqueue(async () => {
    const copies = current();
    waiting.delete(scene);
    if (game.scenes.has(scene.id ?? "") && isNews(scene, copies)) {
      await scene.update({ flags: { jinkei: { copies: JSON.stringify(copies) } } });
    }
    return { ok: true };
  });
}

/** The referee cannot see what a player's screen shows. */
function reportSightings(scene: Scene | null): void {
  if (!scene?.id) return;
  const known = new Set(storedCopies(scene).flatMap(({ ids, fixed }) => ids.slice(0, fixed)));
  const tokens = copiesOnPage(scene)
    .flatMap(({ ids, met }) => ids.slice(0, met))
    .filter((id) => id && !known.has(id));
  if (tokens.length) game.socket.emit(CHANNEL, { kind: "sighted", scene: scene.id, tokens });
}

const touched = new Set<Scene | null>();

/** Letters are stored once they can have been read, so that none changes when a copy is deleted or hidden. */
export function keepLetters(): void {
  if (!game.ready) return;
  if (!game.user.isGM) return reportSightings(canvas.scene);
  const inUse = [canvas.scene, game.scenes.active, ...game.combats.contents.map(sceneOf)];
  for (const scene of new Set([...touched, ...inUse])) storeLetters(scene);
  touched.clear();
}

export function registerLetters(): void {
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const) {
    Hooks.on(hook, ({ parent }: TokenDocument) => void (isReferee() && touched.add(parent)));
  }
  Hooks.on("jinkei.battleChanged", keepLetters);
  Hooks.once("ready", () => {
    game.socket.on(CHANNEL, (message: unknown) => {
      if (v.is(Sighting, message)) storeLetters(game.scenes.get(message.scene), message.tokens);
    });
  });
}
