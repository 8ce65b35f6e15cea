import { promptsOf } from "../../../engine/core/battle";
import { latestOrdered, undoRefusal } from "../../../engine/core/undo";
import { poolOf, tokenOf } from "../../../engine/core/unit";
import { statName } from "../../../engine/rules/stats";
import { unarmedTokens } from "../../../engine/rules/unarmed";
import { listed, say, t } from "../../host/language";
import { combatViewOf, type CombatView } from "../../state/fight/combat-view";
import { shownName } from "../../state/fight/copies";
import { logOf } from "../../state/fight/record";
import { markersOn } from "../by-hand/markers";
import { beatenContext } from "../results/banner";
import { nextLabel } from "../turn/turn-panel";
import { latestCardOf } from "./latest-card";
import { absentCombatants, mayPing, tokenInView } from "./row-tokens";

const MOST_NAMES = 3;

/** A monster whose parts have no rows of their own goes by its token's name. */
function namerOf({ scene, battle, overview }: CombatView): (id: string) => string {
  const rowsByToken = new Map<string, string[]>();
  for (const { unit } of overview.rows)
    rowsByToken.set(tokenOf(unit), [...(rowsByToken.get(tokenOf(unit)) ?? []), unit]);
  return (id) => {
    const parted = rowsByToken.get(tokenOf(id))?.some((unit) => unit !== id);
    const token = scene.tokens.get(tokenOf(id));
    return (parted ? battle.units[id]?.name : token && shownName(token)) ?? "";
  };
}

function firstNames(units: string[], nameOf: (id: string) => string): string {
  const names = listed(units.slice(0, MOST_NAMES).map(nameOf));
  return units.length > MOST_NAMES ? t("JINKEI.tracker.more", { names, count: units.length - MOST_NAMES }) : names;
}

function rowsOf(view: CombatView, nameOf: (id: string) => string) {
  const { combat, scene, battle, overview } = view;
  const combatants = new Map(combat.combatants.contents.toReversed().map((each) => [each.tokenId, each]));
  const awaited = promptsOf(battle).flatMap((prompt) => (prompt.optional ? [] : prompt.deciders));
  const rowed = new Set(overview.rows.map(({ unit }) => unit));
  const rowOfPart = (token: string, part: string) => (rowed.has(token + part) ? token + part : token);
  return overview.rows.flatMap(({ unit: id, rank, done, able, marks, secrets = [], up }) => {
    const unit = battle.units[id];
    const token = scene.tokens.get(tokenOf(id));
    const combatant = combatants.get(tokenOf(id));
    if (!combatant?.visible || !token) return [];
    // Out of sight but not hidden: its place in the order is known, as core shows it, and nothing else.
    const hp = unit && poolOf(unit, "hp");
    const statuses = CONFIG.statusEffects.filter((status) => unit?.statuses.includes(status.id ?? ""));
    return {
      id,
      rank,
      done,
      able,
      combatant: combatant.id,
      name: nameOf(id),
      img: token.texture.src,
      ranked: rank !== undefined,
      hasRank: rank !== null,
      further: id !== token.id,
      side: unit?.side,
      sideName: unit && t(`JINKEI.side.${unit.side}`),
      hidden: token.hidden || combatant.hidden,
      canPing: mayPing(tokenInView(combatant)),
      active: id === overview.active || !!up,
      awaited: awaited.includes(id),
      marks: [...marks, ...secrets].map(view.say),
      markers: unit ? markersOn(token.actor).filter(({ part }) => rowOfPart(token.id ?? "", part) === id) : [],
      owned: token.isOwner,
      statuses: able ? statuses.map(({ img, name }) => ({ img, name: game.i18n.localize(name ?? "") })) : [],
      hp: hp && { ...hp, percent: Math.clamp(Math.round((100 * hp.value) / (hp.max || 1)), 0, 100) },
    };
  });
}

/** Told to the GM before the fight, while there is time to mend a sheet. */
function unarmedNotices({ battle, overview, viewer }: CombatView, nameOf: (id: string) => string): string[] {
  const unarmed = viewer.gm && overview.stage === "unstarted" ? unarmedTokens(battle) : [];
  return unarmed.length ? [t("JINKEI.tracker.unarmed", { names: firstNames(unarmed, nameOf) })] : [];
}

function fightContext(view: CombatView) {
  const { overview, viewer, combat } = view;
  const nameOf = namerOf(view);
  const log = logOf(combat);
  const latest = latestOrdered(log);
  const up = overview.active ? [overview.active] : overview.rows.filter((row) => row.up).map((row) => row.unit);
  const waitingOn = firstNames(up, nameOf) || t("JINKEI.prompt.gm");
  const { rules } = view.battle;
  const running = overview.stage === "running";
  const asking = promptsOf(view.battle).length > 0;
  return {
    [overview.stage]: true,
    title: t(rules.roundIsTurn ? "JINKEI.title.turn" : "JINKEI.title.round", { round: overview.round }),
    rankName: overview.rows.some((row) => row.rank !== undefined) ? say(statName("initiative", rules)) : "",
    panels: overview.panels
      ?.filter(({ items }) => items.length)
      .map(({ title, items }) => ({
        title: view.say(title),
        items: items.map((item) => ({ text: view.say(item.words), tone: item.tone ?? "plain" })),
      })),
    phases: overview.phases.map(({ label, current }) => ({ label: view.say(label), current })),
    rows: rowsOf(view, nameOf),
    beaten: beatenContext(view, overview.beaten ?? []),
    offersEnd: running && viewer.gm && !!overview.beaten?.length,
    absent: view.absent.map(view.say),
    canRemoveAbsent: view.absent.length > 0 && absentCombatants(view).length > 0,
    notices: [...overview.notices.map(view.say), ...unarmedNotices(view, nameOf)],
    waiting: running && !asking && t("JINKEI.prompt.waitingFor", { names: waitingOn }),
    latest: running || overview.stage === "over" ? latestCardOf(view) : null,
    next: nextLabel(view),
    canUndo: !undoRefusal(log, latest?.id, viewer),
    undoTitle: latest && viewer.gm ? say(latest.title) : "",
  };
}

export function trackerContext(combat: Combat.Stored | null, combats: Combat.Stored[]) {
  const view = combat && combatViewOf(combat);
  return {
    gm: game.user.isGM,
    hasCombat: !!combat,
    tabs:
      combats.length > 1
        ? combats.map((each, index) => ({ id: each.id, number: index + 1, current: each === combat }))
        : [],
    problem: view && !view.ok ? say(view.reason) : "",
    noGm: !game.users.activeGM,
    fight: view?.ok ? fightContext(view.value) : null,
  };
}
