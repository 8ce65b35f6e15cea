import type { Place, Point } from "../../engine/boards/board";

export const INK = 0x161a22;
export const PAPER = 0xfffdf6;
export const BLUE = 0x2f7fe8;
export const AMBER = 0xe8990c;
export const RED = 0xe0402a;
export const GREEN = 0x22b468;

// Foundry's types brand PIXI's enums, and PIXI's own signatures then refuse them.
const ROUND: object = { join: "round", cap: "round" };

/** Canvas pixels for one screen pixel, so that lines and words stay legible at any zoom. */
export const pixel = (): number => 1 / (canvas.stage?.scale.x ?? 1);

export function outline(pen: PIXI.Graphics, { centre: { x, y }, shape }: Place, inset: number): PIXI.Graphics {
  if (shape.type === "circle") return pen.drawCircle(x, y, shape.radius - inset);
  const [width, height] = [shape.width - inset * 2, shape.height - inset * 2];
  return pen.drawRoundedRect(x - width / 2, y - height / 2, width, height, 8);
}

/** A spot inside a place's rim that tokens seldom cover. */
export function cornerOf({ centre: { x, y }, shape }: Place, inset: number): Point {
  if (shape.type === "circle") return { x, y: y + shape.radius - inset };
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
    fontFamily: "sans-serif",
    fontSize: 13,
    fill: PAPER,
    align: "center",
    wordWrap: true,
    wordWrapWidth: 260,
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
