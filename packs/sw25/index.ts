import type { Samples } from "../sample";
import { ACTORS } from "./actors";
import * as feats from "./feats";
import * as gear from "./gear";
import * as spells from "./spells";

export const samples: Samples = {
  name: ["Sword World 2.5", "ソード・ワールド2.5"],
  actors: ACTORS,
  items: [gear, spells, feats].flatMap((group) => Object.values(group)),
};
