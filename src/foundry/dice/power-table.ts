import * as v from "valibot";
import { PowerTableShape, type PowerTable } from "../../engine/dice/power-table";
import { accepted, refused, text, type Checked } from "../../engine/text";
import { SYSTEM } from "../system";

const VERSION = 1;
const stored = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(VERSION), table: PowerTableShape }));

/** The world's table, which is empty until the GM pastes one. */
export function readPowerTable(): Checked<PowerTable> {
  const json = game.settings.get(SYSTEM, "powerTable");
  if (!json) return accepted({});
  const result = v.safeParse(stored, json);
  return result.success ? accepted(result.output.table) : refused(text("JINKEI.dice.tableMalformed"));
}

/** Replaces the whole table. Only a GM may, and a malformed one throws. */
export async function writePowerTable(table: PowerTable): Promise<void> {
  const json = JSON.stringify({ version: VERSION, table: v.parse(PowerTableShape, table) });
  await game.settings.set(SYSTEM, "powerTable", json);
}
