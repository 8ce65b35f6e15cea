import { notify, say } from "../host/language";
import { loadRulesetsInUse } from "../state/fight/in-use";
import { storedIn } from "../state/fight/record";
import { lastValid, rememberValid } from "./last-valid";
import { migrateWorld } from "./migration/runner";
import { enqueue } from "./queue";
import { isReferee } from "./seat";

/** Finishes whatever another referee left behind in one fight. */
export function recoverFight(combat: Combat.Stored): void {
  void enqueue(async () => {
    if (!storedIn(combat, "pending") && !lastValid.get(combat)?.overwritten) return null;
    const [{ catchUp }] = await Promise.all([import("./referee"), loadRulesetsInUse()]);
    const reply = isReferee() && game.combats.has(combat.id) ? await catchUp(combat) : null;
    if (reply?.ok === false) notify("error", say(reply.reason));
    return reply;
  });
}

/** A new referee's first jobs. */
export function recover(): void {
  void enqueue(() => migrateWorld(isReferee).then(() => null));
  for (const combat of game.combats.contents) {
    rememberValid(combat);
    recoverFight(combat);
  }
}
