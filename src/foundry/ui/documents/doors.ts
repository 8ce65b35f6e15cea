import { notify, t } from "../../host/language";
import { runningViewOn } from "../../state/fight/combat-view";
import { isOwnWrite } from "../../state/fight/places";
import { edgeOfWall } from "../../state/scene/mirror";
import { send } from "../orders/send";

const OPEN = 1;

/** In a fight, a player's click on a door icon is an action of their unit. The GM's is an edit by hand. */
export function interceptDoor(wall: WallDocument, changes: { ds?: number | null }, operation: object): boolean {
  const door = edgeOfWall(wall);
  if (!door || game.user.isGM || isOwnWrite(operation) || changes.ds === undefined) return true;
  const view = runningViewOn(wall.parent);
  if (!view) return true;
  const { owns } = view.viewer;
  const unit = owns.find((id) => id === view.overview.active) ?? owns[0];
  if (unit) void send(view.combat, { type: "door", unit, ...door, open: changes.ds === OPEN });
  else notify("warn", t("JINKEI.door.noUnit"));
  return false;
}
