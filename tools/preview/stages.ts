import type { Language } from "../../packs";
import { stages as angelfall } from "./angelfall";
import { stages as dq } from "./dq";
import { stages as dxsrs } from "./dxsrs";
import { stages as mecha } from "./mecha";
import { stages as sw25 } from "./sw25";
import type { Stage } from "./world";

/** The fights that `npm start` offers. The first is open when it starts. */
export const sampleStages = (lang: Language): Stage[] =>
  [dxsrs, angelfall, sw25, mecha, dq].flatMap((stages) => stages(lang));
