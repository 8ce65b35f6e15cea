import type { Choice, Prompt } from "../../../engine/core/battle";
import { SEPARATOR } from "../../forms/separator";
import { t } from "../../host/language";
import type { CombatView } from "../../state/fight/combat-view";
import { abilityWording } from "../../state/fight/in-use";
import { costText, effectText, usesText } from "../wording/summary";

/** The ways to decline, which share one row under the choices. */
const DECLINES = ["pass", "rest", "quiet", "take", "cancel"];

export const declines = ({ id }: Choice): boolean => DECLINES.includes(id);

/** Every choice of an offer spends something, except its last. */
export const isOffer = ({ choices, optional }: Prompt): boolean => !optional && choices.at(-1)?.id === "pass";

/** What "pass on all" declines. A reaction costs nothing, so it is not given up along with the offers. */
export function passable(prompts: Prompt[]): Prompt[] {
  const offers = prompts.filter(isOffer);
  return offers.length ? offers : prompts.filter(({ optional }) => !optional);
}

function highlighted(prompt: Prompt): Choice | undefined {
  if (prompt.optional) return undefined;
  return prompt.choices.at(isOffer(prompt) ? -1 : 0);
}

/** An ability's cost and effect are read from its owner's sheet, as this user may see it. */
function abilityDetails({ battle }: CombatView, { deciders }: Prompt, choice: Choice) {
  const ability = battle.units[deciders[0] ?? ""]?.abilities.find(({ id }) => id === choice.id);
  const config = ability && abilityWording(battle.ruleset);
  if (!ability || !config) return { costs: [], effects: [] };
  return {
    img: ability.img,
    costs: [...ability.costs.map((cost) => costText(cost, config)), usesText(ability, config)],
    effects: ability.effects.map((effect) => effectText(effect, ability, config)),
  };
}

export function choiceContext(view: CombatView, prompt: Prompt, choice: Choice) {
  const { say } = view;
  const { id, label, cost = "", effect = "", chance } = choice;
  const { img, costs, effects } = abilityDetails(view, prompt, choice);
  return {
    id,
    img,
    label: say(label),
    cost: [say(cost), ...costs].filter(Boolean).join(SEPARATOR),
    effect: [say(effect), ...effects].filter(Boolean).join(SEPARATOR),
    chance: chance === undefined ? "" : t("JINKEI.questions.chance", { chance }),
    primary: choice === highlighted(prompt),
  };
}
