import type { Language } from "../../packs";
import { stages as dxsrs } from "./dxsrs";
import type { Stage } from "./world";

/** The fights that `npm start` offers. The first is open when it starts. */
export const sampleStages = (lang: Language): Stage[] => [dxsrs].flatMap((stages) => stages(lang));
