import { newLayout } from "../../src/engine/boards/editing/presets";
import { painted } from "../../src/engine/boards/editing/terrain-brush";
import { hexBoardOf } from "../../src/engine/boards/hex/board";
import { distance } from "../../src/engine/boards/hex/hex";
import { linesBetween } from "../../src/engine/boards/hex/lines";
import { DOWN } from "../../src/engine/core/unit";
import { options, planUse } from "../../src/engine/referee/options";
import { planUse as planAim } from "../../src/engine/rulesets/sw25/aiming";
import { BLIND } from "../../src/engine/rulesets/sw25/special/thrust";
import { battleOf, feat, hero, spell, weapon, type Sheet } from "../engine/sw25/units";
import { sorted, type Adapter } from "./adapter";

type Axial = [number, number];

interface Position {
  from: Axial;
  units?: { id: string; at: Axial; side: "ally" | "enemy"; down: boolean }[];
  terrain?: Axial[];
  route?: Axial[];
  radius?: number;
}

const MARGIN = 2;
const hexOf = ([q, r]: Axial) => ({ q, r });
const idOf = (index: number) => `unit${index}`;

/** A battle on a board that holds the whole position, with room round it. What lies beyond `radius` is rock. */
function stage({ from, units = [], terrain = [], route = [], radius }: Position, sheet: Sheet) {
  const rim: Axial[] = radius === undefined ? [] : [-1, 1].flatMap((q) => [-1, 1].map((r) => [q * radius, r * radius]));
  const all = [from, ...units.map(({ at }) => at), ...terrain, ...route, ...rim];
  const top = Math.min(...all.map(([, r]) => r)) - MARGIN;
  const rowOf = ([, r]: Axial) => r - top;
  const slots = all.map((hex) => hex[0] + (rowOf(hex) >> 1));
  const left = Math.min(...slots) - MARGIN;
  const size = { columns: Math.max(...slots) - left + MARGIN + 1, rows: Math.max(...all.map(rowOf)) + MARGIN + 1 };
  const bare = newLayout("hex", { ruleset: "sw25", hexLayout: "oddRows", ...size });
  const board = hexBoardOf(bare);
  const placeOf = ([q, r]: Axial) => board.at({ q: q - left, r: r - top });
  const axialOf = (id: string): Axial => [board.place(id).hex.q + left, board.place(id).hex.r + top];

  const beyond = board.places.filter(({ id }) => distance(hexOf(axialOf(id)), { q: 0, r: 0 }) > (radius ?? Infinity));
  const rocks = [...terrain.map(placeOf), ...beyond].map(({ index }) => ({
    x: index % size.columns,
    y: Math.floor(index / size.columns),
  }));
  const others = units.map(({ at, side, down }, index) =>
    hero(idOf(index), placeOf(at).id, { side: side === "ally" ? "party" : "enemy", statuses: down ? [DOWN] : [] }),
  );
  const layout = painted(bare, rocks, { blocksLine: true, blocksMove: true });
  const battle = battleOf(layout, [hero("self", placeOf(from).id, sheet), ...others]);
  return { battle, axialOf, placeOf };
}

const BOW = { ...weapon("bow", { range: 1 }), range: "sight" as const };
const shotAt = (target: string) => ({ type: "use" as const, unit: "self", ability: BOW.id, target });

export const HEX: Record<string, Adapter> = {
  "hex.lines": {
    answer: ({ from, to }: { from: Axial; to: Axial }) =>
      linesBetween(hexOf(from), hexOf(to)).map((line) => line.map(({ q, r }) => [q, r])),
    tidy: sorted,
  },

  "hex.visible": {
    answer(given: Position & { hawkEye: boolean }) {
      const { battle } = stage(given, { abilities: [BOW, ...(given.hawkEye ? [feat("hawkEye")] : [])] });
      return given.units
        .filter(({ side, down }, at) => side === "enemy" && !down && !planUse(battle, shotAt(idOf(at))).refusals.length)
        .map(({ id }) => id);
    },
    tidy: sorted,
  },

  "hex.reach": {
    answer(given: Position & { metres: number; shadowStep: boolean }) {
      const abilities = given.shadowStep ? [feat("shadowStep")] : [];
      const { battle, axialOf } = stage(given, { abilities, stats: { movement: given.metres } });
      // The metres are the whole allowance, so the full move that triples them is left out.
      const moves = options(battle, "self").moves.filter(({ kind }) => kind !== "full");
      return [given.from, ...moves.flatMap(({ places }) => places.map(axialOf))];
    },
    tidy: sorted,
  },

  "hex.pierce": {
    answer(given: Position & { metres: number }) {
      const abilities = [spell("bolt", { shape: "pierce" }, { max: given.metres })];
      const { battle, axialOf, placeOf } = stage(given, { abilities });
      // Each hex of the route is clicked in turn. If the aim then takes another way, that route cannot be had.
      const via = given.route.map((hex) => placeOf(hex).id);
      const { refusals, targets } = planAim(battle, { type: "use", unit: "self", ability: "bolt", via, with: [BLIND] });
      return refusals.length || String(targets.route) !== String(via) ? null : targets.area.map(axialOf);
    },
    tidy: (area: Axial[] | null) => area && sorted(area),
  },

  "hex.misfire": {
    answer(given: Position & { target: string; targeting: boolean }) {
      const { battle } = stage(given, { abilities: [BOW, ...(given.targeting ? [feat("targeting")] : [])] });
      const { candidates } = planUse(battle, shotAt(idOf(given.units.findIndex(({ id }) => id === given.target))));
      return given.units.filter((_, at) => candidates.some(({ unit }) => unit === idOf(at))).map(({ id }) => id);
    },
    tidy: sorted,
  },
};
