import type { CombatView } from "../../state/fight/combat-view";
import { CONCEALED, tokenOf } from "../../../engine/core/unit";
import { isElement } from "../../forms/elements";
import { viewedSceneView } from "../../state/fight/combat-view";
import { discOf } from "../overlays/discs";
import { overlayLayer } from "../overlays/layer";
import { AMBER, penOn, pixel, ring } from "../overlays/shapes";

type Token = foundry.canvas.placeables.Token;

/** A row's token, if this user can see it on the canvas. */
export function tokenInView(combatant: Combatant | undefined): Token | null {
  const token = canvas.ready && combatant?.token?.parent === canvas.scene ? combatant.token.object : null;
  return token?.isVisible ? token : null;
}

/** Everyone sees a ping, so one would give away where a hidden token stands. */
export const mayPing = (token: Token | null): token is Token =>
  !!token && !token.document.hidden && !token.actor?.statuses.has(CONCEALED) && game.user.hasPermission("PING_CANVAS");

/** Rings the unit whose row is pointed at, or nobody. */
export function highlightUnit(unit = ""): void {
  const view = viewedSceneView();
  const container = view && overlayLayer()?.reset("row", view.scene);
  const disc = view && discOf(view, unit);
  if (container && disc) ring(penOn(container), disc, disc.radius + 6 * pixel(), AMBER);
}

/** Marks the rows of the token that is pointed at on the board. */
export function highlightRows(token: Token, hovered: boolean): void {
  for (const row of document.querySelectorAll<HTMLElement>(".jk-rows .jk-row")) {
    row.classList.toggle("jk-pointed", hovered && tokenOf(row.dataset.unit ?? "") === token.id);
  }
}

export function followRows(tracker: HTMLElement): void {
  const point = ({ target }: Event) => {
    highlightUnit(isElement(target) ? target.closest<HTMLElement>(".jk-row")?.dataset.unit : undefined);
  };
  for (const type of ["pointerover", "focusin"]) tracker.addEventListener(type, point);
  for (const type of ["pointerleave", "focusout"]) tracker.addEventListener(type, () => highlightUnit());
}

/** In a GM's view, those that are no unit of the battle, and so have no row to remove them from. */
export const absentCombatants = ({ combat, scene, battle }: CombatView): Combatant[] =>
  combat.combatants.filter(({ token }) => token?.parent !== scene || !battle.units[token.id ?? ""]);
