import { plainName } from "../../engine/dice/palette";
import type { Draft, DraftItem, Setting } from "../../interchange/draft";
import { unitDataOf } from "../data/unit";
import { numbersOf } from "../dice/names";
import { say, t } from "../language";
import { gearBonus, isValue, partPaths, storedAt } from "./body";
import type { Line, Plan } from "./plan";

function shown(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "JINKEI.import.yes" : "JINKEI.import.no");
  if (isValue(value)) return String(value) || "—";
  const [now, max] = ["value", "max"].map((key) => foundry.utils.getProperty(value ?? {}, key));
  return max ? `${now}/${max}` : String(now ?? "—");
}

/** What a draft would write on an actor, and the same in words. A new actor is compared with a blank one. */
export class ActorChanges {
  readonly system: Record<string, unknown> = {};
  readonly newItems: object[] = [];
  readonly changedItems: object[] = [];
  readonly groups: Plan["groups"] = [];
  readonly lists: Plan["lists"] = [];

  constructor(
    readonly draft: Draft,
    readonly actor: Actor,
    readonly isNew: boolean,
  ) {
    this.#parts();
    this.#counters();
    const unmatched = [...actor.items.contents];
    draft.items.forEach((item, index) => this.#item(item, index, unmatched));
    this.#texts();
  }

  #write(path: string, value: unknown): void {
    foundry.utils.setProperty(this.system, path, structuredClone(value));
  }

  #line(label: string, from: unknown, to: unknown): Line[] {
    if (this.isNew || from === undefined) return to === false ? [] : [{ label, to: to === true ? "" : shown(to) }];
    return shown(from) === shown(to) ? [] : [{ label, from: shown(from), to: shown(to) }];
  }

  #group(heading: string, lines: Line[]): void {
    if (lines.length) this.groups.push({ heading, lines });
  }

  #parts(): void {
    const { draft, actor } = this;
    const { parted, slots } = draft.mapping;
    const paths = partPaths(actor, draft.parts.length);
    const apply = ({ part, path, name, value, stat, shown: words }: Setting): Line[] => {
      const [at, worn] = [`${paths[part]}${path}`, gearBonus(actor, stat)];
      const before = storedAt(actor, at);
      this.#write(at, typeof value === "number" ? value - worn : value);
      if (words) return this.isNew || before !== value ? [{ label: say(name), to: say(words) }] : [];
      return this.#line(say(name), typeof before === "number" ? before + worn : before, value);
    };
    const isOwn = ({ path }: Setting) =>
      draft.parts.length > 1 &&
      (path === "core" || slots(draft.type).some((slot) => slot.path === path && slot.ofPart));
    for (const { index, name } of draft.parts) {
      const at = paths[index]?.slice(0, -1);
      if (at && !storedAt(actor, at)) this.#write(at, parted?.blank);
      const named = name && draft.type === parted?.type;
      const renamed = named ? apply({ part: index, path: "part", name: t("JINKEI.sheet.name"), value: name }) : [];
      const lines = draft.settings.filter((setting) => setting.part === index && isOwn(setting)).flatMap(apply);
      this.#group(name || t("JINKEI.import.body"), [...renamed.filter(({ from }) => from), ...lines]);
    }
    this.#group(t("JINKEI.import.numbers"), draft.settings.filter((setting) => !isOwn(setting)).flatMap(apply));
  }

  #counters(): void {
    const had = Object.entries(unitDataOf(this.actor)?.counters ?? {});
    const lines = [...this.draft.counters.values()].flatMap((counter) => {
      const [id, old] = had.find(([, { name }]) => plainName(name) === plainName(counter.name)) ?? [];
      const whole = { reset: "never", start: 0, ...old, ...counter };
      this.#write(`counters.${id ?? foundry.utils.randomID()}`, whole);
      return this.#line(counter.name, old, counter);
    });
    this.#group(t("JINKEI.import.counters"), lines);
  }

  /** An item of the same name and kind is brought up to date, and keeps all that the file does not say. */
  #item({ name: given, type, settings, fresh }: DraftItem, index: number, unmatched: Item[]): void {
    const name = say(given);
    const at = unmatched.findIndex((item) => item.type === type && item.name === name);
    const [old] = at < 0 ? [] : unmatched.splice(at, 1);
    const system = Object.fromEntries(settings.map(({ path, value }) => [path, value]));
    const lines = settings.flatMap(({ path, name, value }) => this.#line(say(name), old && storedAt(old, path), value));
    if (old && lines.length) this.changedItems.push({ _id: old.id, system });
    if (!old) this.newItems.push({ name, type, sort: index, system: { ...fresh, ...system } });
    this.#group(name, old ? lines : [{ label: t(`TYPES.Item.${type}`) }, ...lines]);
  }

  #list(heading: string, lines: string[], open = false): void {
    if (lines.length) this.lists.push({ heading, lines, open });
  }

  /** Notes are only ever added to. A palette is replaced, so the lines that would go are shown. */
  #texts(): void {
    const { draft, actor } = this;
    const [notes = "", palette = ""] = ["notes", "palette"].map((path) => String(storedAt(actor, path) ?? ""));
    const had = `\n${notes}\n`;
    const added = draft.notes.filter((note) => !had.includes(`\n${note}\n`));
    if (added.length) this.#write("notes", [notes, ...added].join("\n").trim());
    this.#list(t("JINKEI.import.unmapped", { count: added.length }), added, true);

    const brought = draft.palette(numbersOf(actor).flatMap(({ names }) => names));
    const linesOf = (text: string) => text.split("\n").filter((line) => line.trim());
    const missingFrom = (text: string, lines: string[]) => {
      const there = new Set(linesOf(text));
      return lines.filter((line) => !there.has(line));
    };
    const fresh = missingFrom(palette, linesOf(brought));
    // A file with no palette of its own only adds definitions. Of two with one name, the first counts.
    const next = draft.piece.palette ? brought : [...fresh, palette].join("\n").trim();
    const lost = missingFrom(next, linesOf(palette));
    if (fresh.length || lost.length) this.#write("palette", next);
    this.#list(t("JINKEI.import.paletteGains", { count: fresh.length }), fresh);
    this.#list(t("JINKEI.import.paletteLoses", { count: lost.length }), lost, true);
  }
}
