import { withFallen } from "../../../../engine/rulesets/sw25/loot/rolling";
import type { SwBattle } from "../../../../engine/rulesets/sw25/state";
import { isFelled } from "../../../../engine/rulesets/sw25/unit";
import { notify, t } from "../../../host/language";
import { isReferee } from "../../../referee/seat";
import { readFight } from "../../../state/fight/read";
import { haulOf } from "./message";
import { fallenOf, NO_CARD } from "./referee";
import { writeHaul } from "./write";

/** A fight's card has the fight's id, so it has only one, however often its end is undone. */
export async function updateCardOf(combat: Combat.Stored): Promise<void> {
  const read = readFight(combat);
  if (!read.ok || !isReferee()) return;
  const { scene } = read.value;
  // The hook has named this fight's rule set.
  const battle = read.value.battle as SwBattle;
  const felled = Object.values(battle.units).filter(
    (unit) => battle.state.stage === "over" && unit.side !== "party" && isFelled(battle, unit),
  );
  const tokens = felled.flatMap(({ id }) => scene.tokens.get(id) ?? []);
  const message = game.messages.get(combat.id);
  const before = haulOf(message) ?? { scene: scene.id ?? "", fallen: [], draws: [] };
  const haul = withFallen(
    before,
    tokens.flatMap((token) => fallenOf(token.actor, token)),
  );
  if (!haul.fallen.length) await message?.delete();
  else if (!(await writeHaul(combat.id, haul))) notify("warn", t(NO_CARD.key));
}
