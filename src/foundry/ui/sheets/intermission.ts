import { clamp } from "../../../engine/basics/clamp";
import { LARGEST } from "../../../engine/basics/fields";
import { BREAKS, type Break } from "../../../engine/rules/intermission";
import { restRule, type RestRule } from "../../../engine/rules/rest-rules";
import { dataAt, type Value } from "../../forms/input";
import { FormWindow } from "../../forms/window";
import { notify, say, t } from "../../host/language";
import { everyActor } from "../../host/world";
import type { OutsideOrder } from "../../referee/messages";
import { adapterOf, isFixture } from "../../state/adapter/adapter";
import { runningCombatViews } from "../../state/fight/combat-view";
import { breakFor, restFor } from "../../state/fight/resets";
import { nameOfActor } from "../../state/fight/sheet-changes";
import { restName, restSettings } from "../../state/settings/rests";
import { sendOutside } from "../orders/send-outside";

const ID = "jinkei-intermission";

/** What the GM can call: a break is for everyone, and a rest or time for the actors chosen. */
type Call = { id: string; label: string } & ({ break: Break } | { rest: RestRule });

const TIME = "time";

/** Shows what a break, a rest or the passing of time would change, and does it when the GM confirms. */
export class Intermission extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    position: { width: 560 },
    window: { title: "JINKEI.settings.intermission.name", icon: "fa-solid fa-mug-hot" },
    actions: {
      choose(this: Intermission, _event: Event, target: HTMLElement) {
        this.#chosen = dataAt(target, "kind") ?? this.#chosen;
        this.#ticked.clear();
        void this.render();
      },
      async confirm(this: Intermission) {
        const call = this.#call;
        const order = this.#orderOf(call);
        await this.close();
        const done = "break" in call ? "JINKEI.intermission.done" : "JINKEI.rests.done";
        if (await sendOutside(order)) notify("info", t(done, { kind: call.label }));
      },
    },
  };

  #chosen = "scene";
  #rounds = 1;
  /** The boxes that the GM has changed, by each actor's uuid. */
  readonly #ticked = new Map<string, boolean>();

  get #time(): Call {
    return { id: TIME, label: t("JINKEI.rests.name.time"), rest: restRule(TIME, { rounds: this.#rounds }) };
  }

  get #calls(): Call[] {
    const breaks = BREAKS.map((id) => ({ id, label: t(`JINKEI.intermission.kind.${id}`), break: id }));
    const rests = restSettings
      .current()
      .list.map((rest) => ({ id: `rest:${rest.id}`, label: say(restName(rest)), rest }));
    return [...breaks, ...rests, this.#time];
  }

  get #call(): Call {
    return this.#calls.find(({ id }) => id === this.#chosen) ?? this.#time;
  }

  /**
   * Time passes for everyone. Those who rest are a selected group, or else the characters.
   * One selected token says nothing, since a fight leaves whoever was last up selected.
   */
  #isTicked(actor: Actor): boolean {
    const selected = canvas.tokens?.controlled ?? [];
    const rests =
      selected.length > 1
        ? selected.some((token) => token.actor?.uuid === actor.uuid)
        : !!adapterOf(actor)?.reader.isCharacter?.(actor);
    return this.#ticked.get(actor.uuid) ?? (!this.#chosen.startsWith("rest:") || rests);
  }

  #orderOf(call: Call): OutsideOrder {
    if ("break" in call) return { type: "break", break: call.break };
    const boxes = this.element.querySelectorAll<HTMLInputElement>("[data-actor]:checked");
    const actors = [...boxes].map((box) => box.dataset.actor ?? "");
    return call.id === TIME
      ? { type: "time", rounds: this.#rounds, actors }
      : { type: "rest", rest: call.rest.id, actors };
  }

  protected override change(name: string, value: Value): void {
    if (name === "rounds") this.#rounds = clamp(Math.trunc(Number(value)) || 1, 1, LARGEST);
    else this.#ticked.set(name, value === true);
  }

  protected view() {
    const call = this.#call;
    const resets =
      "break" in call
        ? everyActor().map((actor) => breakFor(actor, call.break))
        : everyActor().flatMap((actor) => (isFixture(actor) ? [] : restFor(actor, call.rest)));
    const actors = resets
      .filter(({ rows, lines, warning }) => !warning && rows.length + lines.length)
      .map(({ actor, rows, lines, cast }) => ({
        uuid: actor.uuid,
        name: nameOfActor(actor),
        scene: actor.token?.parent?.name,
        ticked: this.#isTicked(actor),
        lines: [...rows.map((row) => row.text), ...lines].map((line) => say(line, (id) => cast[id]?.name ?? "")),
      }));
    const context = {
      kinds: this.#calls.map(({ id, label }) => ({ id, label, chosen: id === call.id })),
      hint:
        "break" in call
          ? t(`JINKEI.intermission.resets.${call.break}`)
          : call.id === TIME
            ? t("JINKEI.rests.hint.time")
            : t("JINKEI.rests.hint.rest", { hp: call.rest.hp, mp: call.rest.mp, rounds: call.rest.rounds }),
      confirm:
        "break" in call
          ? t("JINKEI.intermission.confirm")
          : t(`JINKEI.rests.confirm.${call.id === TIME ? TIME : "rest"}`),
      rounds: call.id === TIME && this.#rounds,
      choosing: "rest" in call,
      actors,
      anyone: actors.some(({ ticked }) => ticked),
      warnings: resets.flatMap(({ warning }) => (warning ? say(warning) : [])),
      fighting: runningCombatViews().length > 0,
    };
    return { template: "sheets/intermission", context };
  }
}

export function openIntermission(): void {
  if (!game.user.isGM) return notify("warn", t("JINKEI.intermission.gmOnly"));
  void (foundry.applications.instances.get(ID) ?? new Intermission()).render({ force: true });
}
