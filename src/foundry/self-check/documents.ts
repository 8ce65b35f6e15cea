import { deletion, replacement } from "../compat";
import { DOWN } from "../../engine/battle/unit";
import { ours } from "../battle/places";
import { CombatModel } from "../battle/record";
import { isPainted } from "../board/scene";
import { wallId } from "../board/walls";
import { rollOf } from "../chat/rolls";
import { art } from "../data/defaults";
import { unitDataOf } from "../data/unit";
import { t } from "../language";
import { SYSTEM } from "../system";
import { expectSame, present, Skipped, type Check } from "./check";
import { scrapMark } from "./scraps";
import type { Stage } from "./stage";

async function unlinked(stage: Stage): Promise<{ actor: Actor; base: Actor }> {
  const token = await stage.token();
  return { actor: present("Token#actor", token.actor), base: present("Token#baseActor", token.baseActor) };
}

/** An open door in the scene's padding, where it is in no other check's way. */
async function door(stage: Stage, _id: string): Promise<WallDocument> {
  const data: object = { _id, door: 1, ds: 1 };
  const walls = await (
    await stage.scene()
  ).createEmbeddedDocuments("Wall", [{ c: [0, 0, 50, 0], ...data }], { keepId: true });
  return present("Wall.create", walls?.[0]);
}

async function whisper(stage: Stage, data: object): Promise<ChatMessage> {
  const source = { content: `<p>${stage.name}</p>`, whisper: [game.user.id], ...data, ...scrapMark() };
  return present("ChatMessage.create", await ChatMessage.create(source, { keepId: true }));
}

const storedRoll = (faces: number[]): string => JSON.stringify(rollOf({ key: "", sides: 6, faces }));

export const DOCUMENT_CHECKS: Record<string, Check> = {
  async combatSystem(stage) {
    const combat = await stage.combat([]);
    present("CONFIG.Combat.dataModels.base", combat.system instanceof CombatModel);
    await combat.update({ system: { record: '{"a.b":1}' } });
    expectSame("Combat#system", combat.toObject().system, { record: '{"a.b":1}', pending: "" });
  },

  async combatUpdate(stage) {
    const combat = await stage.combat([await stage.token(), await stage.token()], { linked: false });
    const { id } = await stage.scene();
    for (const [round, turn] of [
      [1, null],
      [2, 1],
      [0, null],
    ] as const) {
      const changes = { scene: id, round, turn, system: { record: `${round}`, pending: "" } };
      present("Combat#update", await combat.update(structuredClone(changes)));
      const stored = combat.toObject();
      const found = { scene: stored.scene, round: stored.round, turn: stored.turn, system: stored.system };
      expectSame("Combat#update", found, changes);
    }
  },

  async veto(stage) {
    const combat = await stage.combat([]);
    const hook = Hooks.on("preUpdateCombat", (updated) => updated !== combat);
    stage.afterwards(() => Hooks.off("preUpdateCombat", hook));
    expectSame("Combat#update", !!(await combat.update({ system: { record: "{}" } })), false);
    expectSame("Combat#system", combat.toObject().system, { record: "", pending: "" });
  },

  numbers() {
    const field = new foundry.data.fields.NumberField({ integer: true, min: 0, max: 9 });
    const cleaned = [-1, 2.6, 10].map((value) => field.clean(value));
    expectSame("NumberField#clean", cleaned, [0, 3, 9]);
  },

  async newActor(stage) {
    // Were `_preCreate` handed core's defaults too, they would be taken for the user's own choices.
    const { img, prototypeToken } = await stage.actor(stage.specimens.character);
    expectSame("_preCreate: img, actorLink", [img, prototypeToken.actorLink], [art("tokens/character"), true]);
  },

  async syntheticActor(stage) {
    const { actor, base } = await unlinked(stage);
    const full = unitDataOf(base)?.hp?.value;
    let heard = false;
    const hook = Hooks.on("updateActor", (updated) => void (heard ||= updated.uuid === actor.uuid));
    stage.afterwards(() => Hooks.off("updateActor", hook));
    await actor.update({ system: { hp: { value: 7 } } });
    expectSame("Token#actor.system.hp.value", unitDataOf(actor)?.hp?.value, 7);
    expectSame("Token#baseActor.system.hp.value", unitDataOf(base)?.hp?.value, full);
    present("Hooks: updateActor", heard);
  },

  async statuses(stage) {
    const { actor, base } = await unlinked(stage);
    // Twice on, because a write that was cut short is made again.
    for (const active of [true, true, false]) {
      await actor.toggleStatusEffect(DOWN, { active, overlay: true });
      expectSame("Token#actor.statuses", [...actor.statuses], active ? [DOWN] : []);
      expectSame("Token#baseActor.statuses", [...base.statuses], []);
    }
  },

  async arrays(stage) {
    const { actor } = await unlinked(stage);
    const effect = (amount: number) => ({ source: "a.b", stat: "", amount, status: "", until: "round" }) as const;
    for (const amounts of [[1, 2], [3], []]) {
      await actor.update({ system: { lingering: amounts.map(effect) } });
      expectSame("Actor#system.lingering", unitDataOf(actor)?.lingering, amounts.map(effect));
    }
  },

  async keyDeletion(stage) {
    const counter = (name: string) => ({ name, value: 0, max: 0, reset: "never", start: 0 });
    const actor = await stage.actor(stage.specimens.npc, {
      system: { counters: { a: counter("a"), b: counter("b") } },
    });
    await actor.update(deletion("system.counters", "a"));
    expectSame("Actor#system.counters", Object.keys(unitDataOf(actor)?.counters ?? {}), ["b"]);
  },

  /** The migration writes each of these whole. */
  async replacement(stage) {
    const counters = (id: string) => ({ [id]: { name: id, value: 0, max: 0, reset: "never", start: 0 } });
    const actor = await stage.actor("dxsrsNpc", { system: { counters: counters("a") } });
    await actor.update(replacement("system", { ...actor.toObject().system, counters: counters("b") }), { diff: false });
    expectSame("Actor#system.counters", unitDataOf(actor)?.counters, counters("b"));
    const token = await stage.token({ delta: { system: { counters: counters("a") } } });
    await token.update(replacement("delta.system", { counters: counters("b") }), { diff: false });
    expectSame("Token#delta.system.counters", token.actor && unitDataOf(token.actor)?.counters, counters("b"));
  },

  async background(stage) {
    const [scene, levelled] = [await stage.scene(), game.release.generation >= 14];
    if (levelled) present("Scene#levels", foundry.utils.getProperty(scene._source, "levels.0"));
    expectSame("Scene: background.src", isPainted(scene), false);
    // It is never saved, because Foundry would write a thumbnail file for it.
    const picture = { name: stage.name, background: { src: CONST.DEFAULT_TOKEN } };
    const data: object = levelled ? { levels: [{ _id: foundry.utils.randomID(), ...picture }] } : picture;
    const painted = new CONFIG.Scene.documentClass({ name: stage.name, ...data });
    present(levelled ? "Level#background.src" : "Scene#background.src", isPainted(painted));
  },

  async wallIds(stage) {
    const id = wallId("a", "kept");
    expectSame("Wall#id", (await door(stage, id)).id, id);
  },

  async doorHook(stage) {
    const wall = await door(stage, wallId("a", "hooked"));
    let mark: unknown;
    const hook = Hooks.on("preUpdateWall", (updated, _changes, operation) => {
      if (updated !== wall) return true;
      mark = Reflect.get(operation, SYSTEM);
      return false;
    });
    stage.afterwards(() => Hooks.off("preUpdateWall", hook));
    await wall.update({ ds: CONST.WALL_DOOR_STATES.CLOSED }, ours());
    expectSame("preUpdateWall: operation.jinkei", mark, true);
    expectSame("Wall#ds", wall.ds, CONST.WALL_DOOR_STATES.OPEN);
  },

  async messageIds(stage) {
    const _id = foundry.utils.randomID();
    expectSame("ChatMessage#id", (await whisper(stage, { _id })).id, _id);
  },

  async messageAuthor(stage) {
    const others = game.users.filter((user) => user !== game.user);
    // An author is shown the message, so someone who is away is best.
    const author = others.find((user) => !user.active) ?? others[0];
    if (!author) throw new Skipped(t("JINKEI.selfCheck.noOtherUser"));
    expectSame("ChatMessage#author", (await whisper(stage, { author: author.id })).author?.id, author.id);
  },

  async rolls(stage) {
    expectSame("Roll.fromTerms: evaluated", rollOf({ key: "", sides: 6, faces: [1] }).toJSON().evaluated, true);
    const message = await whisper(stage, { rolls: [storedRoll([2, 5])], sound: null });
    await message.update({ rolls: [storedRoll([2, 5]), storedRoll([3])] });
    const totals = message.rolls.map((roll) => roll.total);
    expectSame("ChatMessage#rolls", totals, [7, 3]);
  },

  async packs() {
    for (const { name } of game.system.packs) {
      const pack = present(`${SYSTEM}.${name}`, game.packs.get(`${SYSTEM}.${name}`));
      const documents = await pack.getDocuments();
      const modelled = documents.filter(
        (each) => Reflect.get(each, "system") instanceof foundry.abstract.TypeDataModel,
      );
      present(`${pack.collection}: getDocuments`, documents[0]);
      expectSame(`${pack.collection}: getDocuments().length`, documents.length, (await pack.getIndex()).size);
      if (["Actor", "Item"].includes(pack.documentName))
        expectSame(`${pack.collection}: TypeDataModel`, modelled.length, documents.length);
    }
  },
};
