import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { LANGUAGES, sampleActors, sampleItems } from "../packs";

async function compile(documents: { _id: string; _key: string }[], destination: string): Promise<void> {
  const source = await mkdtemp(join(tmpdir(), "jinkei-pack-"));
  try {
    for (const each of documents) await writeFile(join(source, `${each._id}.json`), JSON.stringify(each));
    await compilePack(source, destination);
  } finally {
    await rm(source, { recursive: true });
  }
}

/** Compiles the packs that system.json lists. The compiler skips, in silence, a document without a `_key`. */
export async function buildPacks(systemDir: string): Promise<void> {
  for (const lang of LANGUAGES) {
    const actors = sampleActors(lang).map((actor) => ({
      ...actor,
      _key: `!actors!${actor._id}`,
      items: actor.items.map((item) => ({ ...item, _key: `!actors.items!${actor._id}.${item._id}` })),
    }));
    const items = sampleItems(lang).map((item) => ({ ...item, _key: `!items!${item._id}` }));
    await compile(actors, join(systemDir, "packs", `dxsrs-actors-${lang}`));
    await compile(items, join(systemDir, "packs", `dxsrs-items-${lang}`));
  }
}
