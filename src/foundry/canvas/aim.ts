import type { UsePlan } from "../../engine/battle/ruleset";
import type { Point } from "../../engine/boards/board";
import { planUse } from "../../engine/options";
import { rulesetOf } from "../../engine/rulesets/registry";
import type { Aim, Mark } from "../play/aim";
import { distanceOf } from "../play/aim-context";
import { signed } from "../play/element";
import { oddsView, type OddsView } from "../play/odds";
import { discOf } from "./discs";
import { AMBER, cornerOf, cross, GREEN, INK, outline, PAPER, pixel, RED, ring, stroke, tag } from "./marks";
import { overlay } from "./overlay";
import { floorPen } from "./regions";
import { paced, placesIn } from "./pace";
import { drawSigns } from "./signs";
import { hideSurvey } from "./survey";

const LEFT_BUTTON = 0;

export interface AimCanvas {
  hover(mark: Mark | null): void;
  /** Draws what is hovered or chosen again, after the modifier has changed. */
  redraw(): void;
}

/** Lights the legal targets, dims the rest, and takes the click that chooses one. */
export function showAim(aim: Aim, choose: (mark: Mark) => void, tell: (odds: OddsView) => void): AimCanvas {
  let hovered: Mark | null | undefined;
  const redraw = () => tell(showPlan(aim, hovered ?? null));
  const hover = (mark: Mark | null, draw = redraw) => {
    if (JSON.stringify(mark) === JSON.stringify(hovered)) return;
    hovered = mark;
    draw();
  };
  overlay()?.clear("reach");
  hideSurvey();
  const sheet = overlay()?.fresh("aim", aim.table.scene);
  if (!sheet) {
    hover(null);
    return { hover, redraw };
  }

  // The pen goes when this aim is closed or drawn anew.
  const redrawSoon = paced(() => pen.destroyed || redraw());
  const follow = () => {
    const { covered, signs } = planUse(aim.table.battle, aim.orderFor(hovered ?? null));
    redrawSoon(covered.length + placesIn(signs));
  };
  const catchClicks = (hitArea: PIXI.IHitArea, markAt: (point: Point) => Mark | null) => {
    const area = sheet.addChild(
      Object.assign(new PIXI.Container(), { hitArea, eventMode: "static", cursor: "crosshair" } as const),
    );
    area.on("pointermove", (event) => hover(markAt(sheet.toLocal(event.global)), follow));
    area.on("pointerout", () => hover(null, follow));
    area.on("pointerdown", (event) => {
      const mark = event.button === LEFT_BUTTON && markAt(sheet.toLocal(event.global));
      if (!mark) return;
      event.stopPropagation();
      choose(mark);
    });
  };

  const pen = sheet.addChild(Object.assign(new PIXI.Graphics(), { eventMode: "none" } as const));
  // Who a route takes in changes as it is bent, and its own signs say so.
  for (const { unit, mark, reason } of aim.picks === "route" ? [] : aim.prospects()) {
    const disc = discOf(aim.table, unit.id);
    if (!disc) continue;
    const { x, y, radius } = disc;
    if (reason) {
      pen.lineStyle(0).beginFill(INK, 0.6).drawCircle(x, y, radius).endFill();
      pen
        .lineStyle(2 * pixel(), PAPER, 0.7)
        .moveTo(x - radius * 0.6, y + radius * 0.6)
        .lineTo(x + radius * 0.6, y - radius * 0.6);
    } else ring(pen, disc, radius + 2, GREEN);
    if (aim.picks === "unit") catchClicks(new PIXI.Circle(x, y, radius), () => mark);
  }
  const signs = rulesetOf(aim.table.battle).signs?.(aim.table.battle);
  // A ring would hide which way its token faces.
  drawSigns(
    sheet,
    aim.table,
    signs?.filter(({ type }) => type === "facing"),
  );
  if (aim.picks === "place" || aim.picks === "route") {
    const { board } = aim.table;
    catchClicks({ contains: (x, y) => !!board.placeAt({ x, y }) }, (point) => {
      const place = board.placeAt(point);
      return place ? { centre: place.id } : null;
    });
  }
  hover(null);
  return { hover, redraw };
}

/** The line, the area, the verdict and the odds for what is under the cursor, or else for what has been chosen. */
function showPlan(aim: Aim, hovered: Mark | null): OddsView {
  const sheet = overlay()?.fresh("hover", aim.table.scene);
  const mark = hovered ?? aim.mark;
  const order = aim.orderFor(hovered);
  const plan = (mark || aim.via.length > 0) && planUse(aim.table.battle, order);
  if (!plan) return null;
  const reason = aim.picks === "self" ? null : aim.reasonIn(plan);
  const odds = reason ? null : oddsView(aim.table, order);
  if (!sheet) return odds;
  drawPlan(aim, plan, mark, reason, sheet);
  // Several tags would cover each other, so an area's figures are only in the window.
  const [row, other] = odds?.rows ?? [];
  const disc = row && !other && discOf(aim.table, row.unit);
  if (disc) sheet.addChild(tag(row.tag, { x: disc.x, y: disc.y + disc.radius * 1.6 }, PAPER, "head"));
  return odds;
}

function drawPlan(aim: Aim, plan: UsePlan, mark: Mark | null, reason: string | null, sheet: PIXI.Container): void {
  drawSigns(sheet, aim.table, plan.signs);
  const pen = sheet.addChild(new PIXI.Graphics());
  if (!reason) showArea(aim, plan, sheet, pen);

  const { shot } = plan;
  if (shot?.metres !== 0) stroke(pen, shot?.line ?? [], reason ? RED : GREEN, 3);
  if (shot?.stoppedBy) {
    const [a, b] = shot.stoppedBy;
    stroke(pen, [a, b], RED, 6);
    cross(pen, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }
  for (const { unit, included } of reason ? [] : plan.candidates) {
    const disc = included && discOf(aim.table, unit);
    if (!disc) continue;
    const { x, y, radius } = disc;
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const) {
      stroke(
        pen,
        [0.75, 1.25].map((times) => ({ x: x + dx * radius * times, y: y + dy * radius * times })),
        RED,
        3,
      );
    }
  }

  if (!mark || plan.signs?.some((sign) => sign.type === "tag")) return;
  const disc = "target" in mark ? discOf(aim.table, mark.target) : null;
  const centre = disc ?? aim.table.board.place("centre" in mark ? mark.centre : plan.centre)?.centre;
  const above = centre && { x: centre.x, y: centre.y - (disc?.radius ?? aim.table.scene.grid.size / 2) * 1.35 };
  const words = reason ?? distanceOf(aim, plan);
  if (above && words) sheet.addChild(tag(words, above, reason ? RED : GREEN));
}

function showArea({ table }: Aim, plan: UsePlan, sheet: PIXI.Container, pen: PIXI.Graphics): void {
  const floor = floorPen(sheet);
  for (const { place: id, reduction } of plan.covered) {
    const place = table.board.place(id);
    if (!place) continue;
    outline(floor.lineStyle(3, RED, 0.7).beginFill(RED, reduction ? 0.12 : 0.26), place, 6).endFill();
    if (reduction) sheet.addChild(tag(signed(-reduction), cornerOf(place, 30), AMBER));
  }
  for (const { ends } of plan.threatened) stroke(pen, ends, AMBER, 4);
}
