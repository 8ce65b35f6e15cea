import { expect, test } from "vitest";
import { mergeFields } from "../../src/engine/basics/fields.ts";
import { outlineInFull, RULESET_OUTLINES } from "../../src/engine/rulesets/outlines.ts";

const ids = [...RULESET_OUTLINES.keys()];

test.each(ids)("the outline of %s has what chat needs, and its top-level traits", (id) => {
  const { dice, topLevelTraits, targetName, discloses } = outlineInFull(id);
  expect(RULESET_OUTLINES.get(id).dice).toBe(dice);
  expect(RULESET_OUTLINES.get(id).topLevelTraits).toEqual(topLevelTraits);
  expect(RULESET_OUTLINES.get(id)).toMatchObject({ targetName, discloses });
});

test("the outlines store the same effects and fields as the rule sets themselves", () => {
  const storedBy = (outlines) => {
    const effects = outlines.flatMap((outline) => outline.effects);
    const fields = mergeFields(effects.map((effect) => effect.fields));
    return { types: [...new Set(effects.map(({ type }) => type))], fields };
  };
  expect(storedBy([...RULESET_OUTLINES.values()])).toEqual(storedBy(ids.map(outlineInFull)));
});
