import type { Language } from "../../packs";
import { sampleStages } from "./stages";

export const stages = (lang: Language) => sampleStages(lang, "dq");
