import { oddsOf, type Figures } from "../../../engine/analysis/odds";
import { listed, t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import type { CombatView } from "../../state/fight/combat-view";

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  const certain = Math.abs(chance - Math.round(chance)) < 1e-7;
  return certain || (rounded > 0 && rounded < 100) ? `${rounded}%` : rounded ? ">99%" : "<1%";
}

const COLUMNS = ["hit", "damage", "fell"] as const;

function figure(figures: Figures, column: (typeof COLUMNS)[number]): string {
  const value = figures[column];
  return value === undefined ? "" : column === "damage" ? value.toFixed(1) : percent(value);
}

/** Null in a world that shows no odds. */
export function oddsInWords(odds: ReturnType<typeof oddsOf> | null, say: CombatView["say"]) {
  if (!odds || !game.settings.get(SYSTEM, "odds")) return null;
  if (!odds.ok) return { rows: [], columns: [], notes: [say(odds.reason)] };
  const { units, assumes } = odds.value;
  const columns = COLUMNS.filter((column) => units.some((each) => figure(each, column)));
  const rows = units
    .filter(({ hit }) => hit !== undefined)
    .map((each) => ({
      unit: each.unit,
      name: say({ unit: each.unit }),
      reaction: each.reaction && say(each.reaction),
      cells: columns.map((column) => figure(each, column) || "?"),
      tag: columns
        .filter((column) => figure(each, column))
        .map((column) => t(`JINKEI.odds.tag.${column}`, { figure: figure(each, column) }))
        .join(" · "),
    }));
  const secrets = [...new Set(units.flatMap(({ secret }) => secret ?? []))].map((unit) => say({ unit }));
  const names = listed(secrets);
  return {
    rows,
    columns: columns.map((column) => ({ name: t(`JINKEI.odds.${column}`), hint: t(`JINKEI.odds.explain.${column}`) })),
    notes: [
      ...(secrets.length ? [t(`JINKEI.odds.${rows.length ? "partly" : "secret"}`, { names })] : []),
      ...(rows.length ? [say(assumes)] : []),
    ],
  };
}
