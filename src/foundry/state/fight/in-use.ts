import type { StoredFight } from "../../../engine/referee/stored-fight";
import { isUnloaded, loadRulesets } from "../../host/rulesets";
import type { AbilitySheetConfig } from "../adapter/ability-sheet";
import { ADAPTERS } from "../adapter/adapter";
import { readLayout } from "../scene/store";
import { sceneOf } from "./read";
import { logOf, storedFightIn, storedIn } from "./record";

function rulesetOn(scene: Scene | null | undefined): string {
  const layout = scene && readLayout(scene);
  return layout?.ok ? layout.value.ruleset : "";
}

export const rulesetOfFight = (combat: Combat): string => rulesetOn(sceneOf(combat));

/** A fight under a rule set that this page has not used. Reading more than its log would load that rule set. */
export const isDormant = (combat: Combat): boolean => isUnloaded(rulesetOfFight(combat));

let opening: WeakMap<Combat, StoredFight> | undefined;

/** A fight as it stood when this page opened, if it was there. */
export function storedAtOpening(combat: Combat): StoredFight | undefined {
  opening ??= new WeakMap(game.combats.contents.map((each) => [each, storedFightIn(each)]));
  return opening.get(combat);
}

/** It was made or has had a command since this page opened, or it has writes to finish or a question open. */
const isLive = (combat: Combat): boolean =>
  storedIn(combat, "record") !== storedAtOpening(combat)?.record ||
  !!storedIn(combat, "pending") ||
  !!logOf(combat).at(-1)?.prompts.length;

/** The rule sets of the scene in view, of the tracker's fight and of every live fight, if not yet loaded. */
export function awaitedRulesets(): string[] {
  const fights = game.combats.filter((combat) => isDormant(combat) && (combat === ui.combat?.viewed || isLive(combat)));
  return [rulesetOn(canvas.scene), ...fights.map(rulesetOfFight)].filter(isUnloaded);
}

/** A failure has been shown to the user, and whatever reads the rule set next tries again. */
const loadQuietly = (ids: string[]): Promise<void> => loadRulesets(ids).catch(() => {});

export const loadRulesetsInUse = (): Promise<void> => loadQuietly(awaitedRulesets());

/** Call before reading fights that may be dormant, wherever you can wait. */
export const wake = (...combats: Combat[]): Promise<void> => loadQuietly(combats.map(rulesetOfFight));

/** For what is drawn at once. If the rule set has not loaded, there is none, and fights are drawn again when it has. */
export function abilityWording(ruleset: string): AbilitySheetConfig | undefined {
  if (!isUnloaded(ruleset)) return ADAPTERS.get(ruleset)?.abilitySheet();
  void loadRulesets([ruleset]).then(() => Hooks.callAll("jinkei.battleChanged"));
  return undefined;
}
