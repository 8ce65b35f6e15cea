import { api } from "./api";
import { announceBattles } from "./hooks";

export function registerScripting(): void {
  Object.assign(game.system, { api });
  announceBattles();
}
