import type { Battle, Viewer } from "../../engine/battle/battle";
import type { Overview } from "../../engine/battle/ruleset";
import type { Board } from "../../engine/boards/board";
import { rulesetOf } from "../../engine/rulesets/registry";
import { accepted, type Checked, type TextValue } from "../../engine/text";
import { overview, view } from "../../engine/view";
import { say, t } from "../language";
import { readFight, type Fight } from "./read";
import { pendingOf } from "./record";
import { outOfSight, viewerOf } from "./viewer";

/** A fight as this page's user may know it. Sheets, overlays and the tracker read nothing else. */
export interface Table extends Pick<Fight, "combat" | "scene" | "absent"> {
  viewer: Viewer;
  battle: Battle;
  board: Board;
  overview: Overview;
  say(value: TextValue): string;
}

let tables = new WeakMap<Combat, Checked<Table>>();

/** Kept until a document changes, so that a drag or a hover never rebuilds the battle. */
export function tableOf(combat: Combat.Stored): Checked<Table> {
  let table = tables.get(combat);
  if (!table) tables.set(combat, (table = readTable(combat)));
  return table;
}

function readTable(combat: Combat.Stored): Checked<Table> {
  const fight = readFight(combat);
  if (!fight.ok) return fight;
  const { scene, battle: whole, absent } = fight.value;
  const viewer = viewerOf(game.user, scene, whole, outOfSight(scene));
  const battle = view(whole, viewer);
  return accepted({
    ...{ combat, scene, viewer, battle },
    absent: viewer.gm ? absent : [],
    board: rulesetOf(battle).board(battle),
    overview: overview(whole, viewer),
    say: (value) => say(value, (id) => battle.units[id]?.name ?? t("JINKEI.unit.unseen")),
  });
}

export function runningTables(): Table[] {
  return game.combats.contents
    .filter((combat) => combat.started)
    .sort((a, b) => Number(b.active) - Number(a.active))
    .map(tableOf)
    .flatMap((table) => (table.ok && table.value.overview.stage === "running" ? [table.value] : []));
}

/** The fight under way in which this token is a unit. */
export function tableOfToken(token: TokenDocument): Table | null {
  return runningTables().find((table) => table.scene === token.parent && !!table.battle.units[token.id ?? ""]) ?? null;
}

/** Where a sheet's actor is fighting. Of several tokens, it is the one on the scene in view, and then the one that is up. */
export function seatOf(actor: Actor): { table: Table; unit: string } | null {
  const seats = runningTables().flatMap((table) =>
    Object.keys(table.battle.units)
      .filter((unit) => table.scene.tokens.get(unit)?.actor?.uuid === actor.uuid)
      .map((unit) => ({ table, unit })),
  );
  const rank = ({ table, unit }: (typeof seats)[number]) =>
    2 * Number(table.scene.isView) + Number(table.overview.active === unit);
  return seats.sort((a, b) => rank(b) - rank(a))[0] ?? null;
}

let announcing = false;

export function battleChanged(): void {
  tables = new WeakMap();
  if (announcing || !game.ready) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    Hooks.callAll("jinkei.battleChanged");
  });
}

export function watchBattles(): void {
  const changed = () => {
    // Half-written states are not worth drawing: clearing the pending writes is the last change of a command.
    if (game.ready && game.combats.some((combat) => !!pendingOf(combat)?.ok)) tables = new WeakMap();
    else battleChanged();
  };
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "Wall", "Scene"] as const) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, changed);
  }
  for (const hook of ["jinkei.rulesChanged", "userConnected", "canvasReady", "ready"] as const)
    Hooks.on(hook, battleChanged);

  let seen = "";
  Hooks.on("sightRefresh", () => {
    const now = outOfSight(canvas.scene).join();
    if (now !== seen) changed();
    seen = now;
  });
}
