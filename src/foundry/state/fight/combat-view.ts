import { threatsTo, type Threats } from "../../../engine/analysis/threats";
import { accepted, type Checked, type TextValue } from "../../../engine/basics/text";
import type { Board } from "../../../engine/boards/common/board";
import type { Battle, Viewer } from "../../../engine/core/battle";
import { tokenOf, type UnitId } from "../../../engine/core/unit";
import { overview, view as visibleTo } from "../../../engine/referee/view";
import type { Overview } from "../../../engine/rules/plans";
import { rulesetOf } from "../../../engine/rulesets/registry";
import { say, t } from "../../host/language";
import { adapterOf } from "../adapter/adapter";
import { forgetLetters, shownName } from "./copies";
import { awaitedRulesets, isDormant, loadRulesetsInUse, rulesetOfFight } from "./in-use";
import { readFight, readScene, sceneOf, type Fight } from "./read";
import { recordOf } from "./record";
import { actorOf, outOfSight, viewerOf } from "./viewer";

/** A board and its units as this page's user may know them. */
export interface SceneView {
  scene: Scene;
  viewer: Viewer;
  battle: Battle;
  board: Board;
  say(value: TextValue): string;
  /** Which units threaten each place. It is worked out from the full battle, but reveals no hidden number. */
  threats(side: string, observedOnly: boolean): Threats;
}

/** A fight as this page's user may know it. Sheets, overlays and the tracker read nothing else. */
export interface CombatView extends SceneView, Pick<Fight, "combat" | "absent"> {
  overview: Overview;
}

let sceneViews = new WeakMap<Scene, SceneView | null>();
let combatViews = new WeakMap<Combat, Checked<CombatView>>();

/** Kept until a document changes, so that a drag or a hover never rebuilds the battle. */
export function combatViewOf(combat: Combat.Stored): Checked<CombatView> {
  const view = combatViews.get(combat) ?? readCombatView(combat);
  combatViews.set(combat, view);
  return view;
}

function sceneViewOf(scene: Scene, fullBattle: Battle): SceneView {
  const viewer = viewerOf(game.user, scene, fullBattle, outOfSight(scene));
  const battle = visibleTo(fullBattle, viewer);
  const nameOf = (id: UnitId) => battle.units[id]?.name ?? t("JINKEI.unit.unseen");
  return {
    scene,
    viewer,
    battle,
    board: rulesetOf(battle).board(battle),
    say: (value) => say(value, nameOf),
    threats: (side, observedOnly) => threatsTo(fullBattle, viewer, side, observedOnly),
  };
}

/** With another `record`, it is the fight as it was then, among the units as they are now. */
export function readCombatView(combat: Combat.Stored, record = recordOf(combat)): Checked<CombatView> {
  const fight = readFight(combat, shownName, record);
  if (!fight.ok) return fight;
  const { scene, battle, absent } = fight.value;
  const view = sceneViewOf(scene, battle);
  const { viewer } = view;
  return accepted({ ...view, combat, absent: viewer.gm ? absent : [], overview: overview(battle, viewer) });
}

/** The fight on the scene in view, or else its tokens as they stand. */
export function viewedSceneView(): SceneView | null {
  const { scene } = canvas;
  if (!scene) return null;
  const running = runningViewOn(scene);
  if (running) return running;
  if (!sceneViews.has(scene)) {
    const battle = readScene(scene, shownName);
    sceneViews.set(scene, battle.ok ? sceneViewOf(scene, battle.value) : null);
  }
  return sceneViews.get(scene) ?? null;
}

/** The active fight comes first. A dormant one is read only if it `isWanted`. */
export function runningCombatViews(isWanted = (combat: Combat) => !isDormant(combat)): CombatView[] {
  return game.combats.contents
    .filter((combat) => combat.started && isWanted(combat))
    .sort((a, b) => Number(b.active) - Number(a.active))
    .map(combatViewOf)
    .flatMap((view) => (view.ok && view.value.overview.stage === "running" ? [view.value] : []));
}

const runningViewsOn = (scene: Scene | null): CombatView[] => runningCombatViews((combat) => sceneOf(combat) === scene);

export const runningViewOn = (scene: Scene | null): CombatView | undefined => runningViewsOn(scene)[0];

/** The fights under way in which an actor could be a unit. */
export const runningViewsFor = (actor: Actor): CombatView[] =>
  runningCombatViews((combat) => rulesetOfFight(combat) === adapterOf(actor)?.id);

/** The fight under way in which this token is a unit. */
export function combatViewOfToken(token: TokenDocument): CombatView | null {
  return runningViewsOn(token.parent).find((view) => !!view.battle.units[token.id ?? ""]) ?? null;
}

let selectedPart: UnitId = "";

/** Of a token's several parts, this is the one that its selection and its sheet stand for. */
export function selectPart(unit: UnitId): void {
  selectedPart = unit;
  Hooks.callAll("jinkei.battleChanged");
}

/** What follows a token's id in that of its picked part. It is empty for the first part, or if none is picked. */
export const selectedPartOf = (token: string): string =>
  tokenOf(selectedPart) === token ? selectedPart.slice(token.length) : "";

export function selectedUnit({ scene, battle }: SceneView): UnitId | null {
  const [token, ...others] = scene === canvas.scene ? (canvas.tokens?.controlled ?? []) : [];
  if (!token?.id || others.length || !battle.units[token.id]) return null;
  return tokenOf(selectedPart) === token.id && battle.units[selectedPart] ? selectedPart : token.id;
}

export interface UnitInFight {
  view: CombatView;
  unit: UnitId;
}

/**
 * An actor's units in a running fight, the likeliest first. If the actor has several tokens, only those of the token
 * that is in view, up or selected are given.
 */
export function unitsInFight(actor: Actor): UnitInFight[] {
  const units = runningViewsFor(actor).flatMap((view) =>
    Object.keys(view.battle.units)
      .filter((unit) => actorOf(view.scene, unit)?.uuid === actor.uuid)
      .map((unit) => ({ view, unit })),
  );
  const rank = ({ view, unit }: UnitInFight) =>
    4 * Number(view.scene.isView) + 2 * Number(view.overview.active === unit) + Number(selectedUnit(view) === unit);
  const [best] = units.sort((a, b) => rank(b) - rank(a));
  return units.filter((each) => each.view === best?.view && tokenOf(each.unit) === tokenOf(best.unit));
}

export function clearViews(): void {
  combatViews = new WeakMap();
  sceneViews = new WeakMap();
  forgetLetters();
}

let announcing = false;

export function battleChanged(): void {
  clearViews();
  if (announcing || !game.ready) return;
  announcing = true;
  const announce = () => {
    announcing = false;
    Hooks.callAll("jinkei.battleChanged");
  };
  queueMicrotask(() => (awaitedRulesets().length ? void loadRulesetsInUse().then(announce) : announce()));
}
