import type { Samples } from "../sample";
import { ACTORS } from "./actors";
import * as attacks from "./attacks";
import * as gear from "./gear";
import * as support from "./support";

const TYPES = { character: "dxsrsCharacter", npc: "dxsrsNpc", object: "dxsrsObject" } as const;

export const samples: Samples = {
  name: ["DXSRS", "DXSRS"],
  actors: ACTORS.map((actor) => ({ ...actor, type: TYPES[actor.kind] })),
  items: [gear, attacks, support].flatMap((group) => Object.values(group)),
};
