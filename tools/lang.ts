import { readdirSync, readFileSync } from "node:fs";

export interface Words {
  [name: string]: string | Words;
}

function add(into: Words, from: Words, file: string): Words {
  for (const [name, value] of Object.entries(from)) {
    const known = into[name];
    if (known === undefined) into[name] = value;
    else if (typeof known === "object" && typeof value === "object") add(known, value, file);
    else throw new Error(`${file} defines "${name}", which another file has defined.`);
  }
  return into;
}

/** A language is written as one file for each topic, and shipped as one file. */
export function wordsOf(lang: string): Words {
  const folder = new URL(`../lang/${lang}/`, import.meta.url);
  return readdirSync(folder).reduce(
    (words, file) => add(words, JSON.parse(readFileSync(new URL(file, folder), "utf8")), `lang/${lang}/${file}`),
    {},
  );
}
