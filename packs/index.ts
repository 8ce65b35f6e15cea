import { samples as angelfall } from "./angelfall";
import { samples as dq } from "./dq";
import { samples as dxsrs } from "./dxsrs";
import { samples as mecha } from "./mecha";
import { actorData, itemData, type Language, type Samples } from "./sample";
import { samples as sw25 } from "./sw25";

export { LANGUAGES, sampleId, type Language } from "./sample";

export const SAMPLES: Record<string, Samples> = { dxsrs, angelfall, sw25, mecha, dq };

const setsOf = (ruleset?: string) => (ruleset ? [SAMPLES[ruleset]] : Object.values(SAMPLES));

/** Document data in v13's shape, of one rule set or all. Find one by `sampleId(key, lang)`. */
export const sampleActors = (lang: Language, ruleset?: string) =>
  setsOf(ruleset).flatMap(({ actors }) => actors.map((actor, index) => actorData(actor, lang, index)));

export const sampleItems = (lang: Language, ruleset?: string) =>
  setsOf(ruleset).flatMap(({ items }) => items.map((item, index) => itemData(item, lang, index)));
