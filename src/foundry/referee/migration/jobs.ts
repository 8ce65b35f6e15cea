import { accepted, refused, text, type Checked, type TextValue } from "../../../engine/basics/text";
import { layoutInPieces, readStoredLayout } from "../../../engine/boards/editing/stored-board";
import { changedPieces } from "../../../engine/stored/pieces";
import type { Data } from "../../../engine/stored/steps";
import {
  isCurrent,
  storeDeflated,
  VERSION,
  versionOf,
  versionOfJson,
  type Shape,
} from "../../../engine/stored/version";
import { replacement } from "../../host/compat";
import { SYSTEM } from "../../host/system";
import { shownName } from "../../state/fight/copies";
import { sceneOf } from "../../state/fight/read";
import { pendingOf, piecesIn, recordOf, storedFightIn, storedIn } from "../../state/fight/record";
import { MIGRATING } from "../../state/versions/held";
import { faultOf, isUnsaved } from "../../state/versions/models";
import { VERSIONED_SETTINGS, type VersionedSetting } from "../../state/versions/settings";
import { tokenUpdate, tokenVersion } from "../../state/versions/tokens";

/** A document that is not stored in today's version. Its one update carries the data and the version together. */
export interface Job {
  name: TextValue;
  /** The write, which gives nothing if it is vetoed. Or why there can be none. */
  save: Checked<() => Promise<unknown>>;
}

interface Updatable {
  update(changes: object, options: object): Promise<unknown>;
}

// The page's copy is already migrated, so a difference from it would be empty.
const migrate = (document: Updatable, update: Data) => document.update(update, { diff: false, [MIGRATING]: true });

function job(name: TextValue, document: Updatable, update: Checked<Data>): Job {
  return { name, save: update.ok ? accepted(() => migrate(document, update.value)) : update };
}

const within = (outer: TextValue, inner: string) => text("JINKEI.migration.within", { outer, inner });

function* modelJob(name: TextValue, document: Actor | Item): Generator<Job> {
  const fault = faultOf(document);
  if (fault) yield { name, save: refused(fault) };
  else if (isUnsaved(document)) {
    yield job(name, document, accepted(replacement("system", { ...document.toObject().system, migration: "" })));
  }
}

function* tokenJobs(name: TextValue, token: TokenDocument): Generator<Job> {
  if (tokenVersion(token) !== VERSION) yield job(name, token, tokenUpdate(token));
  if (token.actorLink || tokenVersion(token) !== VERSION) return;
  // The rest of its items are its base actor's.
  for (const { _id } of token._source.delta?.items ?? []) {
    const item = token.actor?.items.get(_id ?? "");
    if (item) yield* modelJob(within(name, item.name), item);
  }
}

const isOther = (shape: Shape, version: number | null): boolean => !isCurrent(shape, version ?? VERSION);

function* boardJob(scene: Scene): Generator<Job> {
  const stored = scene.flags.jinkei?.layout;
  if (!isOther("layout", versionOf(stored))) return;
  const layout = readStoredLayout(stored);
  const update = layout.ok ? accepted(replacement("flags.jinkei.layout", layoutInPieces(layout.value))) : layout;
  yield job(scene.name, scene, update);
}

export const isOfOtherVersion = (combat: Combat): boolean =>
  (["record", "pending"] as const).some((field) => isOther(field, versionOfJson(storedIn(combat, field))));

function* combatJob(combat: Combat): Generator<Job> {
  if (!isOfOtherVersion(combat)) return;
  const name = text("JINKEI.migration.combat", { scene: sceneOf(combat)?.name ?? "" });
  const record = recordOf(combat);
  const pending = pendingOf(combat);
  for (const read of [record, pending]) if (read && !read.ok) return yield { name, save: read };
  const save = async () => {
    const { storeFight } = await import("../../../engine/referee/store-fight");
    const system: Data = {};
    if (pending?.ok) system.pending = storeDeflated(pending.value);
    if (record?.ok) {
      const stored = storeFight(record.value, { stored: storedFightIn(combat), record: record.value });
      system.record = stored.record;
      system.pieces = changedPieces(piecesIn(combat), stored.pieces);
    }
    return migrate(combat, { system });
  };
  yield { name, save: accepted(save) };
}

function* settingJob(setting: VersionedSetting): Generator<Job> {
  // The types want each key declared ahead of time, and the lists' are made from each rule set's rules.
  if (!isOther("setting", versionOfJson(game.settings.get(SYSTEM, setting.key as "powerTable")))) return;
  const read = setting.read();
  yield { name: setting.name, save: read.ok ? accepted(() => setting.write(read.value)) : read };
}

/** Each is worked out only when the one before has been saved. Actors come before the tokens that inherit from them. */
export function* jobs(): Generator<Job> {
  for (const setting of VERSIONED_SETTINGS) yield* settingJob(setting);
  for (const item of game.items.contents) yield* modelJob(item.name, item);
  for (const actor of game.actors.contents) {
    yield* modelJob(actor.name, actor);
    for (const item of actor.items.contents) yield* modelJob(within(actor.name, item.name), item);
  }
  for (const scene of game.scenes.contents) {
    yield* boardJob(scene);
    for (const token of scene.tokens.contents) yield* tokenJobs(within(scene.name, shownName(token)), token);
  }
  for (const combat of game.combats.contents) yield* combatJob(combat);
}
