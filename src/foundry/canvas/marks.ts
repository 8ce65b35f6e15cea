import type { Tone } from "../../engine/battle/signs";
import { innerRadius, type Place, type Point } from "../../engine/boards/places";
import { FONT } from "../board/picture/marks";

export const INK = 0x161a22;
export const PAPER = 0xfffdf6;
export const BLUE = 0x1f6cd6;
export const AMBER = 0xe8990c;
export const RED = 0xd3331d;
export const GREEN = 0x22b468;

export const TONES: Record<Tone, number> = { good: GREEN, bad: RED, warn: AMBER, info: BLUE, shade: INK };

/** A move that costs more than the move itself is a warning. */
export const toneOfMove = ({ kind, tone }: { kind: string; tone?: Tone }): Tone =>
  tone ?? (kind === "full" || kind === "withdrawal" ? "warn" : "info");

// Foundry's types brand PIXI's enums, and PIXI's own signatures then refuse them.
const ROUND: object = { join: "round", cap: "round" };

/** Canvas pixels for one screen pixel, so that lines and words stay legible at any zoom. */
export const pixel = (): number => 1 / (canvas.stage?.scale.x ?? 1);

export function outline(pen: PIXI.Graphics, { centre: { x, y }, shape }: Place, inset: number): PIXI.Graphics {
  if (shape.type === "circle") return pen.drawCircle(x, y, shape.radius - inset);
  if (shape.type === "polygon") {
    const scale = 1 - inset / innerRadius(shape);
    return pen.drawPolygon(shape.corners.flatMap((corner) => [x + corner.x * scale, y + corner.y * scale]));
  }
  const [width, height] = [shape.width - inset * 2, shape.height - inset * 2];
  return pen.drawRoundedRect(x - width / 2, y - height / 2, width, height, 8);
}

/** A spot inside a place's rim that tokens seldom cover. */
export function cornerOf({ centre: { x, y }, shape }: Place, inset: number): Point {
  if (shape.type !== "rect") return { x, y: y + innerRadius(shape) - inset };
  return { x: x + shape.width / 2 - inset, y: y + shape.height / 2 - inset };
}

/** A line with a pale rim, which reads over any picture. */
export function stroke(pen: PIXI.Graphics, points: Point[], colour: number, width = 4): void {
  for (const [tint, extra] of [
    [PAPER, 3],
    [colour, 0],
  ] as const) {
    pen.lineStyle({ width: (width + extra) * pixel(), color: tint, ...ROUND });
    points.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  }
  pen.lineStyle(0);
}

export function dashes(pen: PIXI.Graphics, points: Point[], colour: number, width = 3): void {
  const dash = 7 * pixel();
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const steps = 2 * Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / dash / 2));
    for (let step = 0.5; step < steps; step += 2) {
      stroke(
        pen,
        [step, step + 0.8].map((each) => between(from, to, each / steps)),
        colour,
        width,
      );
    }
  });
}

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const towards = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

export function arrowhead(pen: PIXI.Graphics, tip: Point, angle: number, length: number, colour: number): void {
  const corners = [tip, towards(tip, angle + 2.5, length), towards(tip, angle - 2.5, length)];
  pen.lineStyle({ width: 1.5 * pixel(), color: PAPER, ...ROUND });
  pen.beginFill(colour).drawPolygon(corners).endFill().lineStyle(0);
}

export function ring(pen: PIXI.Graphics, { x, y }: Point, radius: number, colour: number): void {
  pen.lineStyle(6 * pixel(), PAPER).drawCircle(x, y, radius);
  pen
    .lineStyle(4 * pixel(), colour)
    .drawCircle(x, y, radius)
    .lineStyle(0);
}

export function cross(pen: PIXI.Graphics, { x, y }: Point, colour = RED): void {
  const arm = 8 * pixel();
  stroke(
    pen,
    [
      { x: x - arm, y: y - arm },
      { x: x + arm, y: y + arm },
    ],
    colour,
  );
  stroke(
    pen,
    [
      { x: x - arm, y: y + arm },
      { x: x + arm, y: y - arm },
    ],
    colour,
  );
}

/** Words on a dark tag, whose foot or head is at `at`. */
export function tag(words: string, at: Point, colour: number, edge: "foot" | "head" = "foot"): PIXI.Container {
  const style = {
    fontFamily: FONT,
    fontSize: 14,
    fill: PAPER,
    align: "center",
    wordWrap: true,
    wordWrapWidth: 340,
    breakWords: true,
  } as const;
  const label = new PIXI.Text(words, style);
  label.resolution = 2;
  const [width, height] = [label.width + 14, label.height + 7];
  const top = edge === "foot" ? -height : 0;
  label.position.set(-label.width / 2, top + 3.5);
  const box = new PIXI.Graphics()
    .lineStyle(1.5, colour)
    .beginFill(INK, 0.92)
    .drawRoundedRect(-width / 2, top, width, height, 5)
    .endFill();
  box.addChild(label);
  box.position.copyFrom(at);
  box.scale.set(pixel());
  return box;
}

const PILL = 16;

/** A word or two on a small pill, centred on `at`. It shrinks to fit `room`, as far as `least`. */
export function pill(words: string, at: Point, colour: number, room = Infinity, least = 0): PIXI.Container {
  const fill = colour === AMBER || colour === GREEN ? INK : PAPER;
  const style = {
    fontFamily: FONT,
    fontSize: 12,
    lineHeight: 12,
    fontWeight: "bold",
    align: "center",
  } as const;
  const label = new PIXI.Text(words, { ...style, fill });
  const [width, height] = [label.width + 8, PILL + 12 * (words.split("\n").length - 1)];
  label.resolution = 2;
  label.anchor.set(0.5);
  const box = new PIXI.Graphics().lineStyle(1, PAPER).beginFill(colour);
  box.drawRoundedRect(-width / 2, -height / 2, width, height, PILL / 2).endFill();
  box.addChild(label);
  box.position.copyFrom(at);
  box.scale.set(Math.clamp(room / width, least * pixel(), pixel()));
  return box;
}
