import { expect, test } from "vitest";
import { expand, filtered, readPalette } from "../../../src/engine/dice/palette";
import { say } from "../battle/words";
import { roll } from "./rolling";

const palette = readPalette(
  [
    ...[
      "Hello!",
      "### 攻撃",
      "2d+{命中} 命中力／剣",
      "",
      "  k20+{Bonus} Sword  ",
      "### Saves",
      "2D6+4 Will",
      "### Empty",
    ],
    ...["//命中=({Level}+({器用}+2)/6)", "／／ＬＥＶＥＬ＝３", "//器用 = 17", "//器用=1", "// a remark", "//same=a=b"],
  ].join("\r\n"),
);

test("lines are grouped under their headings, and definitions are not lines", () => {
  expect(filtered(palette, "")).toEqual([
    { heading: "", lines: ["Hello!"] },
    { heading: "攻撃", lines: ["2d+{命中} 命中力／剣", "k20+{Bonus} Sword"] },
    { heading: "Saves", lines: ["2D6+4 Will"] },
  ]);
  expect(palette.values.get("same")).toBe("a=b");
});

test("the filter wants every word, in a line or its heading, in any width and case", () => {
  expect(filtered(palette, "攻撃　ＳＷＯ")).toEqual([{ heading: "攻撃", lines: ["k20+{Bonus} Sword"] }]);
  expect(filtered(palette, "will sword")).toEqual([]);
});

test("names are filled in through other names, and the first definition counts", () => {
  const { value } = expand("2d+｛命中｝ {unknown} {constructor}", palette.values);
  expect(value).toBe("2d+(３+(17+2)/6) {unknown} {constructor}");
  expect(roll("sw25", value, [3, 4]).value.sum.total).toBe(13);
});

test("a circle of names, or a line that swells, is refused", () => {
  const { values } = readPalette(`//a={b}\n//b={a}\n//c=${"{d}".repeat(999)}\n//d=${"{e}".repeat(999)}\n//e=`);
  expect(say(expand("{a}", values).reason)).toContain("{a} refers to itself");
  expect(say(expand("{c}", values).reason)).toContain("longer than 5000");
});
