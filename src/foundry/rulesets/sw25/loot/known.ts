import { notices } from "../../../../engine/core/redact";
import type { Draw, Fallen, Haul } from "../../../../engine/rulesets/sw25/loot/haul";
import { unseenOnCard } from "../../../referee/cards/sightings";
import { sidesOf } from "../../../state/fight/sides";
import { viewerOver } from "../../../state/fight/viewer";

/** The GM reads every roll, since each has its effect. */
export const mayRead = ({ privacy, user }: Draw): boolean =>
  game.user.isGM || privacy === "public" || (privacy !== "blind" && user === game.user.id);

/** The monsters that this user knows of, and the draws on them that they may read. */
export function knownOf(card: string, haul: Haul): { known: Fallen[]; read: Draw[] } {
  const ids = haul.fallen.map(({ id }) => id);
  const unseen = game.user.isGM || !haul.scene ? [] : unseenOnCard(card, game.scenes.get(haul.scene), ids);
  const known = knownFallen(haul, game.user, unseen);
  return { known, read: haul.draws.filter((draw) => mayRead(draw) && known.some(({ id }) => id === draw.fallen)) };
}

/** Leaves out the hidden. What vision hides is known only to each user's own page, which gives it as `unseen`. */
export function knownFallen(haul: Haul, user: User, unseen: string[] = []): Fallen[] {
  const viewer = { ...viewerOver(user, []), unseen, sides: sidesOf(user, game.scenes.get(haul.scene)) };
  return haul.fallen.filter((monster) => notices(viewer, monster.id, monster));
}
