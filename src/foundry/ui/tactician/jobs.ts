import { adviceFor } from "../../../engine/analysis/advice/advice";
import { practise } from "../../../engine/analysis/advice/practice";
import { stepsOf } from "../../../engine/analysis/advice/steps";
import { placesToAttackFrom } from "../../../engine/analysis/tactician/attack-places";
import type { Battle } from "../../../engine/core/battle";

/** What a page can ask of the tactician. Each takes a battle first, and gives plain data. */
export const JOBS = { adviceFor, stepsOf, placesToAttackFrom, practise };

export type Jobs = typeof JOBS;

export interface Question {
  id: number;
  job: keyof Jobs;
  values: [Battle, ...unknown[]];
}

export type Reply = { id: number; result: unknown } | { id: number; fault: unknown };
