import type { Ability } from "../../../engine/core/ability";
import type { Unit, UnitId } from "../../../engine/core/unit";
import { aiming, options } from "../../../engine/referee/options";
import { ENDINGS } from "../../../engine/referee/pacing";
import { gameOf } from "../../../engine/rules/game";
import type { Button, Options } from "../../../engine/rules/plans";
import { abilityOf } from "../../../engine/rules/validate";
import { listed } from "../../host/language";
import type { AbilitySheetConfig } from "../../state/adapter/ability-sheet";
import type { CombatView } from "../../state/fight/combat-view";
import { abilityWording } from "../../state/fight/in-use";
import { partsOf } from "../overlays/discs";
import { costText, summaryOf, usesText } from "../wording/summary";
import { pressButton } from "../turn/buttons";
import { pressAbility } from "../turn/use-ability";

/** One weapon, ability or action on the turn bar. */
export interface Entry {
  /** Which part would use it. */
  unit: UnitId;
  id: string;
  name: string;
  img?: string;
  icon?: string;
  /** The few words that fit under its name. */
  cost: string;
  /** What is read on pointing at it. */
  timing: string;
  summary: string;
  refusal: string | null;
  /** It is aimed at an enemy, so a click on one can stand for it. */
  isAttack: boolean;
  /** It spends nothing but its action, and perhaps a weapon's ammunition. */
  isFree: boolean;
  press(): unknown;
}

/** `price` is what the game charges for any ability. */
type Offer = Options["abilities"][number] & { price: string };

function shortCost(ability: Ability, config: AbilitySheetConfig): string {
  const { costs, per, uses, used } = ability;
  const left = per === "unlimited" ? [] : [`${Math.max(0, uses - used)}/${uses}`];
  return listed([...costs.map((cost) => costText(cost, config)), ...left]);
}

/** None for an ability that is always on, or that only answers a question. */
function abilityEntries(view: CombatView, unit: Unit, offer: Offer, config: AbilitySheetConfig): Entry[] {
  const { battle, say } = view;
  const ability = abilityOf(battle, unit, offer.id);
  const timing = config.timings.find(({ id }) => id === ability?.timing);
  if (!ability || !(timing?.chosen || (offer.answer && ability.standing === "pressed"))) return [];
  const aim = aiming(battle, unit.id, offer.id);
  const name = say(gameOf(battle).abilities.nameOf(ability));
  const part = unit.part && !name.includes(unit.part) ? [unit.part] : [];
  const uses = usesText(ability, config);
  return [
    {
      unit: unit.id,
      id: offer.id,
      name,
      img: ability.img,
      icon: "fa-hand-fist",
      cost: listed([...part, offer.price, shortCost(ability, config)].filter(Boolean)) || (timing?.label ?? ""),
      timing: listed([...part, timing?.label ?? "", uses].filter(Boolean)),
      summary: summaryOf(ability, config),
      refusal: offer.refusal && say(offer.refusal),
      isAttack: !!aim?.hostile && aim.picks !== "self" && !offer.answer,
      isFree: !!ability.weapon || (!ability.costs.length && ability.per === "unlimited"),
      press: () => pressAbility({ view, unit: unit.id, ...offer }),
    },
  ];
}

function buttonEntry(view: CombatView, unit: UnitId, button: Button): Entry {
  const { id, icon, label, heading, cost, refusal, warning } = button;
  return {
    unit,
    id,
    icon,
    name: view.say(label),
    cost: view.say(cost ?? ""),
    timing: view.say(heading ?? ""),
    summary: warning ? view.say(warning) : "",
    refusal: refusal && view.say(refusal),
    isAttack: false,
    isFree: !cost,
    press: () => pressButton(view, button, { unit }),
  };
}

/**
 * The attacks of every part, then the other abilities, each in the sheet's order, and then the game's own actions.
 * What is refused keeps its place, so that a number key always means the same thing.
 */
export function entriesOf(view: CombatView, unit: UnitId, own: Options): Entry[] {
  const config = abilityWording(view.battle.ruleset);
  if (!config) return [];
  const abilities = partsOf(view, unit).flatMap((part) => {
    const { abilities: offers, abilityCost = "" } = part.id === unit ? own : options(view.battle, part.id);
    return offers.flatMap((offer) => abilityEntries(view, part, { ...offer, price: view.say(abilityCost) }, config));
  });
  const actions = own.buttons
    .filter(({ order, aims }) => !ENDINGS.includes(order.type) && !abilities.some(({ id }) => id === aims))
    .map((button) => buttonEntry(view, unit, button));
  return [
    ...abilities.filter(({ isAttack }) => isAttack),
    ...abilities.filter(({ isAttack }) => !isAttack),
    ...actions,
  ];
}
