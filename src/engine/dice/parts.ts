import { Stop } from "./cup";
import { fixed, type Expression } from "./expression";

/** One signed part of a sum. `times` carries the sign, and a fraction rounds down. */
export type Part = { times: number; over: number } & (
  { type: "number" } | { type: "dice"; count: number; sides: number } | { type: "name"; name: string }
);

export function scaled(part: Part, value: number): number {
  const size = Math.floor((Math.abs(part.times) * value) / part.over);
  return part.times < 0 ? 0 - size : size;
}

const isNumber = ({ type }: Part) => type === "number";
const total = (parts: Part[]) => parts.reduce((sum, part) => sum + scaled(part, 1), 0);

/** Multiplies brackets out, so that a card can show each die and stat by itself. Stops at what cannot be shown so. */
export function partsOf(expression: Expression): Part[] {
  const one = { times: 1, over: 1 };
  switch (expression.type) {
    case "number":
      return [{ type: "number", ...one, times: expression.number }];
    case "name":
      return [{ ...expression, ...one }];
    case "minus":
      return partsOf(expression.of).map((part) => ({ ...part, times: 0 - part.times }));
    case "sum":
      return expression.of.flatMap(partsOf);
    case "dice":
      if (expression.filter) throw new Stop();
      return [{ type: "dice", count: fixed(expression.count), sides: fixed(expression.sides), ...one }];
    case "product": {
      const [left, right, { rounding }] = [partsOf(expression.left), partsOf(expression.right), expression];
      const [some, by] = rounding || right.every(isNumber) ? [left, right] : [right, left];
      const parts: Part[] = some.every(isNumber) ? [{ type: "number", ...one, times: total(some) }] : some;
      const factor = total(by);
      if (!by.every(isNumber) || parts.some(({ over }) => over > 1)) throw new Stop();
      if (!rounding) return parts.map((part) => ({ ...part, times: part.times * factor }));
      if (rounding !== "F" || factor < 1 || parts.length > 1) throw new Stop();
      return parts.map((part) => ({ ...part, over: factor }));
    }
  }
}
