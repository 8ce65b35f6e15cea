import { art, prototypeToken } from "../src/foundry/data/defaults";
import { ACTORS } from "./dxsrs/actors";
import * as attacks from "./dxsrs/attacks";
import * as gear from "./dxsrs/gear";
import * as support from "./dxsrs/support";
import { inLanguage, itemData, sampleId, stats, type Language } from "./sample";

export { LANGUAGES, sampleId, type Language } from "./sample";

const TYPES = { character: "dxsrsCharacter", npc: "dxsrsNpc", object: "dxsrsObject" } as const;

/** Document data in v13's shape. Find one by `sampleId(key, lang)`. */
export function sampleActors(lang: Language) {
  return ACTORS.map((actor, index) => {
    const name = inLanguage(actor.name, lang);
    const img = art(`tokens/${actor.key}`);
    return structuredClone({
      _id: sampleId(actor.key, lang),
      name,
      type: TYPES[actor.kind],
      img,
      system: { ...actor.system(lang), notes: inLanguage(actor.notes, lang) },
      prototypeToken: { name, ...prototypeToken(actor.kind, img) },
      items: actor.items.map((item, order) => itemData(item, lang, order)),
      effects: [],
      sort: (index + 1) * 100_000,
      _stats: stats(),
    });
  });
}

export function sampleItems(lang: Language) {
  const items = [gear, attacks, support].flatMap((group) => Object.values(group));
  return items.map((item, index) => itemData(item, lang, index));
}
