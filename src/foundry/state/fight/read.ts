import { accepted, refused, text, type Checked, type Text } from "../../../engine/basics/text";
import { MAX_UNITS, type Battle } from "../../../engine/core/battle";
import type { Unit } from "../../../engine/core/unit";
import type { BattleRecord } from "../../../engine/referee/record";
import { RULESETS } from "../../../engine/rulesets/registry";
import { ADAPTERS, isFixture } from "../adapter/adapter";
import { readLayout } from "../scene/store";
import { timingSettings } from "../settings/timing";
import { whyUnitHeld } from "../versions/held";
import { publicName } from "./copies";
import { placeOfToken } from "./places";
import { recordOf } from "./record";
import { defaultSide } from "./sides";

export interface Fight {
  combat: Combat.Stored;
  scene: Scene;
  battle: Battle;
  /** Combatants that take no part, and why. */
  absent: Text[];
}

/** Starting links a Combat to one scene. Until then it is where its first combatant stands. */
export function sceneOf(combat: Combat): Scene | null {
  return combat.scene ?? combat.combatants.contents[0]?.token?.parent ?? null;
}

/** Reads a battle from its documents, so that an edit made by hand simply takes effect. */
export function readFight(combat: Combat.Stored, nameOf = publicName, record = recordOf(combat)): Checked<Fight> {
  const scene = sceneOf(combat);
  if (!scene) return refused(text("JINKEI.fight.noScene"));
  if (record && !record.ok) return record;

  const absent: Text[] = [];
  const sides = new Map<TokenDocument, string | undefined>();
  for (const token of scene.tokens) if (isFixture(token.actor)) sides.set(token, undefined);
  for (const combatant of combat.combatants) {
    const { token } = combatant;
    if (token?.parent === scene) sides.set(token, combatant.flags.jinkei?.side);
    else absent.push(text("JINKEI.fight.elsewhere", { name: token ? nameOf(token) : (combatant.name ?? "") }));
  }
  const battle = readBattle(scene, sides, record?.value, absent, nameOf);
  return battle.ok ? accepted({ combat, scene, battle: battle.value, absent }) : battle;
}

/** Every token of a scene as it would stand at the start of a fight. */
export const readScene = (scene: Scene, nameOf = publicName): Checked<Battle> =>
  readBattle(scene, new Map(scene.tokens.map((token) => [token, undefined])), undefined, [], nameOf);

const tooMany = (count: number) => refused(text("JINKEI.limits.units", { count, limit: MAX_UNITS }));

function readBattle(
  scene: Scene,
  sides: Map<TokenDocument, string | undefined>,
  record: BattleRecord | undefined,
  absent: Text[],
  nameOf: (token: TokenDocument) => string,
): Checked<Battle> {
  const layout = readLayout(scene);
  if (!layout) return refused(text("JINKEI.fight.noBoard", { scene: scene.name }));
  if (!layout.ok) return refused(text("JINKEI.store.malformed", { scene: scene.name, cause: layout.reason }));
  const id = layout.value.ruleset;
  const ruleset = RULESETS[id];
  const reader = ADAPTERS.get(id)?.reader;
  if (!ruleset?.boards.includes(layout.value.kind) || !reader || (record && record.ruleset !== id))
    return refused(text("JINKEI.fight.otherRuleset", { ruleset: id }));

  if (sides.size > MAX_UNITS) return tooMany(sides.size);

  const battle: Battle = {
    ...reader.extras?.([...sides.keys()].flatMap((token) => token.actor ?? [])),
    ruleset: id,
    layout: layout.value,
    rules: reader.rules(),
    strictTiming: timingSettings.current().strictTiming,
    units: {},
    state: record?.state ?? ruleset.firstState,
    log: record?.log ?? [],
  };
  const board = ruleset.board(battle);
  const units: Record<string, Unit> = {};
  for (const [token, chosen] of sides) {
    const absence = whyUnitHeld(token, nameOf(token)) ?? reader.absence?.(token);
    const unit = !absence && token.actor && reader.unit(token.actor);
    if (absence || !unit || !token.id) {
      absent.push(
        absence ?? text(token.actor ? "JINKEI.fight.otherActor" : "JINKEI.fight.noActor", { name: nameOf(token) }),
      );
      continue;
    }
    const side = ruleset.sides.find((each) => each === chosen) ?? defaultSide(token);
    const standing = {
      id: token.id,
      name: nameOf(token),
      side,
      place: placeOfToken(token, board),
      hidden: token.hidden,
    };
    const base = { ...unit, statuses: unit.statuses.toSorted(), ...standing };
    const stance = String(token.flags.jinkei?.stance ?? "");
    for (const each of reader.units?.(base, { token, stance, board }) ?? [base]) units[each.id] = each;
  }
  // A monster's parts are units too.
  const count = Object.keys(units).length;
  return count > MAX_UNITS ? tooMany(count) : accepted({ ...battle, units });
}
