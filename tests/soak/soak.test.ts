import { afterEach, describe, expect, it, vi } from "vitest";
import { gameOf } from "../../src/engine/rules/game";
import * as privacy from "../../src/engine/rules/privacy";
import { RULESETS } from "../../src/engine/rulesets/registry";
import { BOARDS } from "./boards";
import { Coverage } from "./coverage";
import { readFlags } from "./flags";
import { soak } from "./run";

/** What the command prints for these flags. */
function printed(flags: string): string[] {
  const lines = [];
  soak(
    readFlags(flags.split(" "), () => {}),
    (line) => lines.push(line),
  );
  return lines;
}

afterEach(() => vi.restoreAllMocks());

it("passes two battles on each of the ten boards", () => {
  const lines = printed("--battles 2 --seed 1");
  expect(lines.filter((line) => /FAIL|Replay/.test(line))).toEqual([]);
  expect(lines.at(-1)).toBe("20 passed, 0 failed");
});

it.each([
  ["keeps an unseen unit's ability off the card of those whose uses it restores", "angelfall", 2265367787],
  ["closes ranks when a trigger at a turn's start fells the front row", "dxsrs-ranks", 2190685139],
  ["reads a fight back after three equal clouds of smoke", "mecha-facing", 2535673501],
  ["finds an empty hex when an unseen enemy stands on the only free step", "sw25", 322288168],
  ["lets a side end its turn when two who share a hex are penned in", "sw25", 182265016],
  ["lets the earlier arrival step aside for a body that fits nowhere else", "sw25", 896046297],
  ["does not name the ability by which an unseen unit changed a check", "dxsrs-sugoroku", 1967542611],
  ["grounds a unit at once when it leaves the aura that let it fly", "dq", 1078840232],
  ["says why an ability cannot be pressed for a salvo whose target was since felled", "mecha-facing", 2186415399],
])("%s", (_, board, seed) => {
  expect(printed(`--board ${board} --battles 1 --seed ${seed}`).at(-1)).toBe("1 passed, 0 failed");
});

it("takes what it must reach from the engine's own lists", () => {
  const each = ["command amend", "command mecha salvo", "effect dxsrs extraTurn", "prompt JINKEI.dq.prompt.spill"];
  expect(new Coverage().unreached()).toEqual(expect.arrayContaining(each));
});

it.each([
  ["--battles 0", /--battles must be a whole number from 1/],
  ["--seed 1.5", /--seed must be a whole number/],
  ["--seed 4294967296", /--seed must be a whole number from 0 to 4294967295/],
  ["--board chess", `one of ${[...BOARDS.keys()].join(", ")}, not "chess"`],
  ["--rounds 3", /Unknown option '--rounds'/],
])("refuses %s", (flags, cause) => expect(() => printed(flags)).toThrow(cause));

it.each([
  ["a view ignores the roll mode", privacy, "mayRead", () => true, "angelfall", /reads a card that was sent as/],
  ["a question quotes a secret roll", privacy, "withoutRolls", (words) => words, "angelfall", /A question tells/],
  ["the tracker quotes a secret roll", privacy, "withoutRolls", (words) => words, "dq", /The tracker tells/],
])("fails when %s", (_, module, part, broken, board, fault) => {
  vi.spyOn(module, part).mockImplementation(broken);
  expect(printed(`--board ${board} --battles 6 --seed 1`)).toContainEqual(expect.stringMatching(fault));
});

describe("with a rule broken on purpose", () => {
  const { perform, options, redact: veil } = RULESETS.angelfall;
  const after = (more) => (act, order) => {
    perform(act, order);
    more(act, order);
  };
  const line = { text: { key: "JINKEI.line.healing" }, unit: null };

  it.each([
    [
      "a spent action comes back",
      "perform",
      after((act) => act.state.phase && act.setState({ phase: { ...act.state.phase, minor: false, major: false } })),
      /took the actions/,
    ],
    [
      "HP goes below 0",
      "perform",
      after((act) => act.set(["units", "party0", "pools", "hp", "value"], -1)),
      /party0 has -1 of/,
    ],
    [
      "a breakdown is wrong",
      "perform",
      after((act) => act.write({ ...line, sum: { total: 1, terms: [] } })),
      /adds up to 0/,
    ],
    [
      "JSON cannot hold the state",
      "perform",
      after((act) => act.setState({ round: Infinity })),
      /stored battle cannot be read/,
    ],
    [
      "a change is recorded wrongly",
      "perform",
      after((act) => {
        if (act.answers.length) return;
        act.battle = { ...act.battle, units: { ...act.battle.units, party0: { ...act.unit("party0"), name: "" } } };
        act.set(["units", "party0", "name"], "Renamed");
      }),
      /Undo did not restore/,
    ],
    [
      "no turn can end",
      "perform",
      after((act, { type }) => type === "next" && act.refuse(line.text)),
      /Nobody can act/,
    ],
    [
      "a forbidden order is offered",
      "options",
      (...given) => {
        const offered = options(...given);
        return { ...offered, buttons: [{ order: { type: "start" }, refusal: null }] };
      },
      /What was offered was refused/,
    ],
    [
      "an allowed move is withheld",
      "options",
      (...given) => ({ ...options(...given), moves: [], buttons: [] }),
      /What was not offered was accepted/,
    ],
    [
      "a view counts the hidden",
      "redact",
      (view, whole, viewer) => {
        const front = Object.values(whole.units).filter(({ place }) => place.endsWith("Front")).length;
        return { ...veil(view, whole, viewer), front };
      },
      /The view of player\d tells where/,
    ],
  ])("fails when %s, and its replay fails alike", (_, part, broken, fault) => {
    vi.spyOn(part === "redact" ? gameOf({ ruleset: "angelfall" }) : RULESETS.angelfall, part).mockImplementation(
      broken,
    );
    const lines = printed("--board angelfall --battles 8 --seed 1");
    expect(lines).toContainEqual(expect.stringMatching(fault));
    const at = lines.findIndex((each) => fault.test(each));
    expect(lines[at]).toMatch(/^FAIL angelfall, seed \d+: /);
    expect(lines.at(-1)).toMatch(/^\d passed, [1-8] failed$/);
    expect(printed(lines[at + 1].split(" -- ")[1])[0]).toBe(lines[at]);
  });
});
