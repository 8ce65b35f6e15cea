import { chapel } from "./angelfall";
import { moor } from "./dq";
import { ambush, crossroads, harbour } from "./dxsrs";
import { depot, laboratory } from "./dxsrs-walls";
import { convoy, railYard } from "./mecha";
import { weir } from "./sw25";

/** The first is opened after an import. */
export const BATTLES = [crossroads, harbour, laboratory, ambush, depot, weir, railYard, convoy, chapel, moor];
