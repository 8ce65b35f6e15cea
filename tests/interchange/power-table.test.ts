import { expect, it } from "vitest";
import { readText } from "../../src/interchange/read";
import { ROWS, TABLE } from "./fixtures";
import { only, refusal } from "./reading";

const wide = (text: string) => text.replace(/[\d,]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const book = (two: string) => TABLE.replace("威力", "\t2").replace(/\n(\d+)/g, `\n$1\t${two}`);
const csv = TABLE.replaceAll("\t", ",");

it.each(
  Object.entries({
    "a byte-order mark and CRLF": `\ufeff${TABLE.replaceAll("\n", "\r\n")}`,
    "full width": wide(csv),
    semicolons: `sep=;\n${TABLE.replaceAll("\t", " ; ")}`,
    spaces: TABLE.replaceAll("\t", "　  "),
    "Japanese commas": TABLE.replaceAll("\t", "、"),
    "scientific notation": TABLE.replace(/\d+/g, (number) => Number(number).toExponential(2).replace("e+", "E+0")),
    quotes: csv.replace(/[^,\n]+/g, '"$&"'),
    markdown: TABLE.replace(/.+/g, (row) => `| ${row.replaceAll("\t", " | ")} |`).replace("\n", "\n|---|---|\n"),
    "titles and empty rows": `2026 年の表\n\n威力表 (SW2.5),,\n,,,\n${csv}\n,,,\n以上`,
    "a numbered corner": TABLE.replace("威力", "表1"),
    "a title in angle brackets": `<威力表>\n${TABLE}`,
    "no header": TABLE.replace(/.*\n/, ""),
    "a header with an empty corner": TABLE.replace("威力", ""),
    "circled rolls": book("*").replace(/.*/, "威力＼2D\t②\t③\t④\t⑤\t⑥\t⑦\t⑧\t⑨\t⑩\t⑪\t⑫"),
    "the book's column for 2": book("＊"),
    "an empty column for 2": book(""),
    "a nought under 2": book("0"),
    "named powers": TABLE.replace("\n7", "\n威力 7").replace("\n21", "\nK21"),
    "margins and remarks": TABLE.replace(/.+/g, "\t$&\t備考\t"),
    "a row not yet filled in": `${TABLE}22${"\t".repeat(10)}`,
    "a repeated row": TABLE + TABLE,
  }),
)("reads a table with %s", (_name, pasted) => {
  expect(only(readText(pasted)).table).toEqual(ROWS);
});

it.each([
  [TABLE.slice(0, -4), /Line 3 .* but has 9/],
  [`${TABLE}30`, /Line 4 .* but has 0/],
  [TABLE.replace("\t20", "\t20\t21"), /Line 3 .* but has 11/],
  [TABLE.replace("\t20", "\t2O"), /line 3 .* “2O”/],
  [TABLE.replace("\t20", "\t2.5E+00"), /line 3 .* “2.5”/],
  [TABLE.replace("\n7\t0", "\n7\t-1"), /line 2 .* “-1”/],
  [TABLE.replace("\n21", "\n2l"), /Line 3 .* “2l”/],
  [TABLE.replace("\n21", "\n101"), /“101”, which is not a power from 0 to 100/],
  [TABLE.replace("\n21", "\n7"), /Line 3 .* power 7 again/],
  [book("0").replace("\t15", "\t"), /Line 2 .* but has 9/],
])("refuses a wrong row by its line (%#)", (pasted, cause) => {
  expect(refusal(readText(pasted))).toMatch(cause);
});
