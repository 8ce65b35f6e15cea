import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const PREFIX = "JINKEI.";

/** Stands for a part of a key that is known only at run time. */
export const HOLE = "*";

export interface Use {
  key: string;
  file: string;
  /** The names of the values passed beside the key, where the call spells them out. */
  values?: string[];
}

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

/** `JINKEI.side.${side}` names one key for each member of `side`'s type, or has a hole if that is any string. */
function keysOf({ head, templateSpans }: ts.TemplateExpression, checker: ts.TypeChecker): string[] {
  return templateSpans.reduce(
    (keys, { expression, literal }) => {
      const found = checker.getTypeAtLocation(expression);
      const type = checker.getNonNullableType(checker.getBaseConstraintOfType(found) ?? found);
      const members = type.isUnion() ? type.types : [type];
      const parts = members.every((each) => each.isLiteral()) ? members.map((each) => each.value) : [HOLE];
      return keys.flatMap((key) => parts.map((part) => `${key}${part}${literal.text}`));
    },
    [head.text],
  );
}

/** `${stem}.hint` ends a key that was begun elsewhere. */
function endingOf(node: ts.Node): string | undefined {
  if (!ts.isTemplateExpression(node) || node.head.text) return undefined;
  const ending = node.templateSpans.map(({ literal }) => literal.text).join(HOLE);
  return /^\.[a-z][\w.*]*$/.test(ending) ? ending : undefined;
}

function valuesBeside(key: ts.Node): string[] | undefined {
  const call = key.parent;
  if (!ts.isCallExpression(call) || !["t", "text"].includes(call.expression.getText())) return undefined;
  const values = call.arguments[1];
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values)) return undefined;
  const names = values.properties.map(({ name }) => name && ts.isIdentifier(name) && name.text);
  return names.every((name) => typeof name === "string") ? names : undefined;
}

function inTemplate(file: string): Use[] {
  const template = readFileSync(file, "utf8");
  const joined = template.replace(/\(concat ([^()]*)\)/g, (_whole, list) => {
    const parts = list.split(/\s+/).map((part) => /^["'](.*)["']$/.exec(part)?.[1] ?? HOLE);
    return `"${parts.join("")}"`;
  });
  return [...joined.matchAll(/["'](JINKEI\.[^"']*)["']/g)].map(([, key]) => ({ key, file }));
}

/** Every use of a translation key, every word in the source that could fill a hole, and every ending. */
export function readUses(): { uses: Use[]; words: Set<string>; endings: Set<string> } {
  const files = filesIn("src", ".ts");
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  // Foundry's types are slow to load, and what comes from them only leaves a hole.
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const uses = filesIn("templates", ".hbs").flatMap(inTemplate);
  const words = new Set<string>();
  const endings = new Set<string>();

  for (const file of files) {
    const visit = (node: ts.Node) => {
      let keys: string[] = [];
      if (ts.isTemplateExpression(node) && node.head.text.startsWith(PREFIX)) keys = keysOf(node, checker);
      else if (ts.isStringLiteralLike(node) && node.text.startsWith(PREFIX)) keys = [node.text];
      else if (ts.isStringLiteralLike(node) || ts.isNumericLiteral(node)) words.add(node.text);
      else if (ts.isObjectLiteralElementLike(node) && node.name && ts.isIdentifier(node.name))
        words.add(node.name.text);
      const ending = endingOf(node);
      if (ending) endings.add(ending);
      uses.push(...keys.map((key) => ({ key, file, values: valuesBeside(node) })));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return { uses, words, endings };
}
