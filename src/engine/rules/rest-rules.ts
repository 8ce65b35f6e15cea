import { countField, defaultsOf, flagField, stringField, type ValuesOf } from "../basics/fields";

/** The most times that one status hurts while time passes, which keeps a card readable. */
export const MAX_TICKS = 100;

export const REST_FIELDS = {
  /** Empty for a shipped rest that keeps its translated name. */
  name: stringField("JINKEI.sheet.name", { span: 4 }),
  /** Percentages of the maximum. */
  hp: countField("JINKEI.rests.field.hp", { span: 2 }),
  mp: countField("JINKEI.rests.field.mp", { span: 2 }),
  rounds: countField("JINKEI.rests.field.rounds", { span: 4 }),
  sceneUses: flagField("JINKEI.rests.field.sceneUses", { span: 4 }),
  scenarioUses: flagField("JINKEI.rests.field.scenarioUses", { span: 4 }),
  refillUses: flagField("JINKEI.rests.field.refillUses", { span: 4 }),
  sceneCounters: flagField("JINKEI.rests.field.sceneCounters", { span: 4 }),
  scenarioCounters: flagField("JINKEI.rests.field.scenarioCounters", { span: 4 }),
  refillCounters: flagField("JINKEI.rests.field.refillCounters", { span: 4 }),
  endsScene: flagField("JINKEI.rests.field.endsScene", { span: 12 }),
};

export interface RestRule extends ValuesOf<typeof REST_FIELDS> {
  id: string;
}

export const restRule = (id: string, rule: Partial<RestRule> = {}): RestRule => ({
  id,
  ...defaultsOf(REST_FIELDS),
  ...rule,
});

const EVERY_REST = { sceneUses: true, sceneCounters: true, endsScene: true };

/** An hour and eight hours, at ten seconds a round. */
export const SHIPPED_RESTS = [
  restRule("short", { ...EVERY_REST, hp: 25, mp: 25, rounds: 360 }),
  restRule("night", { ...EVERY_REST, hp: 100, mp: 100, rounds: 2880, scenarioUses: true }),
];
