import { RULESETS } from "../../../engine/rulesets/registry";
import { notify, t } from "../../host/language";
import { withRulesets } from "../../host/rulesets";
import { isFixture } from "../../state/adapter/adapter";
import { partSuffix } from "../../state/fight/bearers";
import { combatViewOf, selectPart } from "../../state/fight/combat-view";
import { sceneOf } from "../../state/fight/read";
import { openSetup } from "../board-editor/controls";
import { openMarkerWindow } from "../by-hand/open";
import { openCheckRequest } from "../check-request/register";
import { pressButton } from "../turn/buttons";
import { nextButton } from "../turn/turn-panel";
import { absentCombatants, mayPing, tokenInView } from "./row-tokens";

interface Pressed {
  combat: Combat.Stored | null;
  /** The row or tab that the button is in. */
  id: string;
  unit: string;
}

export const pressedAt = (element: Element, combat: Combat.Stored | null): Pressed => ({
  combat,
  id: element.closest<HTMLElement>("[data-id]")?.dataset.id ?? "",
  unit: element.closest<HTMLElement>("[data-unit]")?.dataset.unit ?? "",
});

async function create(): Promise<void> {
  if (!canvas.scene) return notify("warn", t("JINKEI.fight.noScene"));
  const combat = await Combat.create({ scene: canvas.scene.id });
  await show(combat);
}

async function show(combat: Combat.Stored | undefined): Promise<void> {
  if (!combat) return;
  await combat.activate();
  if (ui.combat) ui.combat.viewed = combat;
  await ui.combat?.render();
}

/** Makes a combatant of every token on the scene that is not one yet, and is not part of the scenery. */
async function addAll({ combat }: Pressed): Promise<void> {
  const scene = (combat && sceneOf(combat)) ?? canvas.scene;
  if (!scene) return notify("warn", t("JINKEI.fight.noScene"));
  const into = combat ?? (await Combat.create({ scene: scene.id, active: true }));
  const tokens = scene.tokens.filter(
    (token) => !isFixture(token.actor) && !into?.combatants.some((each) => each.tokenId === token.id),
  );
  const combatants = tokens.map((token) => ({ tokenId: token.id, sceneId: scene.id, actorId: token.actorId }));
  if (combatants.length) await into?.createEmbeddedDocuments("Combatant", combatants);
}

async function changeSide({ combat, id }: Pressed): Promise<void> {
  const combatant = combat?.combatants.get(id);
  const view = combat && combatViewOf(combat);
  if (!combatant || !view?.ok) return;
  const { battle } = view.value;
  const sides = RULESETS[battle.ruleset]?.sides ?? [];
  const side = sides[(sides.indexOf(battle.units[combatant.tokenId ?? ""]?.side ?? "") + 1) % sides.length];
  await combatant.update({ flags: { jinkei: { side } } });
}

async function removeAbsent({ combat }: Pressed): Promise<void> {
  const view = combat && combatViewOf(combat);
  if (!view?.ok) return;
  const ids = absentCombatants(view.value).flatMap(({ id }) => id ?? []);
  await combat?.deleteEmbeddedDocuments("Combatant", ids);
}

async function toggleHidden({ combat, id }: Pressed): Promise<void> {
  const combatant = combat?.combatants.get(id);
  const hidden = !(combatant?.hidden || combatant?.token?.hidden);
  await combatant?.token?.update({ hidden });
  await combatant?.update({ hidden });
}

function find({ combat, id, unit }: Pressed): void {
  const token = tokenInView(combat?.combatants.get(id));
  if (token?.isOwner) token.control({ releaseOthers: true });
  if (token) void canvas.animatePan({ x: token.center.x, y: token.center.y });
  selectPart(unit);
}

function ping({ combat, id }: Pressed): void {
  const token = tokenInView(combat?.combatants.get(id));
  if (mayPing(token)) void canvas.ping(token.center);
}

function openSheet({ combat, id }: Pressed): void {
  const actor = combat?.combatants.get(id)?.actor;
  if (actor?.testUserPermission(game.user, "LIMITED")) void actor.sheet?.render(true);
}

function openMarkers({ combat, id, unit }: Pressed): void {
  const token = combat?.combatants.get(id)?.token;
  if (token?.actor) void openMarkerWindow({ actor: token.actor, token }, partSuffix(unit));
}

function next({ combat }: Pressed): unknown {
  const view = combat && combatViewOf(combat);
  const button = view?.ok && nextButton(view.value);
  return button && pressButton(view.value, button);
}

export const PRESSES: Record<string, (pressed: Pressed) => unknown> = {
  addAll,
  askCheck: openCheckRequest,
  changeSide,
  toggleHidden,
  create,
  exportLog: async ({ combat }) => combat && (await import("../fight-log/export")).askToExport(combat),
  find,
  ping,
  openSheet,
  openMarkers,
  rehearse: async ({ combat }) => combat && (await import("../rehearsal/window")).openRehearsal(combat),
  remove: ({ combat, id }) => combat?.combatants.get(id)?.delete(),
  removeAbsent,
  show: ({ id }) => show(game.combats.get(id)),
  start: ({ combat }) => combat?.startCombat(),
  next,
  undo: ({ combat }) => combat?.previousTurn(),
  end: ({ combat }) => combat?.endCombat(),
  configure: ({ combat }) => openSetup((combat && sceneOf(combat)) ?? canvas.scene),
  intermission: async () => (await withRulesets(import("../sheets/intermission"))).openIntermission(),
};
