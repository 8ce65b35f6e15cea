import { byHand } from "./by-hand.ts";
import { checks } from "./checks.ts";
import { classes } from "./classes.ts";
import { drawing, setup } from "./editor.ts";
import { FIGHTS } from "./fights.ts";
import { monsters } from "./monsters.ts";
import { notes } from "./notes.ts";
import { painted } from "./painted.ts";
import { rehearsal } from "./rehearsal.ts";
import { results } from "./results.ts";
import { proposals } from "./proposals.ts";
import { actors, items, others, parts, player } from "./sheets.ts";
import { turnBar } from "./turn-bar.ts";
import { chat, imports, library, selfCheck, settings } from "./windows.ts";

/** The legs of the tour. Any of them can be left out. */
export const LEGS = {
  chat,
  checks,
  actors,
  parts,
  items,
  notes,
  settings,
  imports,
  library,
  monsters,
  classes,
  setup,
  drawing,
  ...FIGHTS,
  byHand,
  turnBar,
  proposals,
  rehearsal,
  painted,
  results,
  player,
  selfCheck,
  others,
};
