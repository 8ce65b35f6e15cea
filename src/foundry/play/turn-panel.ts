import type { Options } from "../../engine/battle/ruleset";
import { options } from "../../engine/options";
import { seatOf, type Table } from "../battle/table";
import { t } from "../language";
import { declaredForm, declareForm } from "./declared";
import { element, icon, onPress } from "./element";
import { send } from "./send";

/** What an actor's unit has left this turn, and its buttons. Null when there is nothing to press. */
export function turnPanel(actor: Actor): HTMLElement | null {
  const seat = actor.isOwner ? seatOf(actor) : null;
  return seat && panelFor(seat.table, seat.unit);
}

export function panelFor(table: Table, unit: string): HTMLElement | null {
  const offered = options(table.battle, unit, declaredForm(table, unit));
  if (!offered.active && !offered.buttons.length) return null;
  const budget = offered.budget.map(({ label, left }) =>
    element("li", { class: left ? "jk-left" : "jk-spent" }, icon(left ? "fa-circle" : "fa-xmark"), table.say(label)),
  );
  return element(
    "section",
    { class: "jk jk-turn", "data-unit": unit },
    element("div", { class: "jk-turn-head" }, element("ul", { class: "jk-budget" }, ...budget)),
    offered.active && formPicker(table, unit, offered),
    element("div", { class: "jk-turn-buttons" }, ...offered.buttons.map((each) => button(table, each))),
  );
}

function formPicker(table: Table, unit: string, { forms, moves }: Options): HTMLElement | null {
  if (moves.every((move) => move.refusal) && declaredForm(table, unit) === "normal") return null;
  const buttons = forms.map((form) => {
    const pressed = forms.length === 1 || form === declaredForm(table, unit);
    const node = element(
      "button",
      { type: "button", "data-form": form, "aria-pressed": String(pressed) },
      t(`JINKEI.form.${form}`),
    );
    onPress(node, () => declareForm(table, unit, form));
    return node;
  });
  const key = moves
    .filter((move) => !move.refusal)
    .map(({ kind, label }) =>
      element(
        "span",
        { class: `jk-reach jk-reach-${kind}` },
        icon(kind === "full" ? "fa-angles-right" : "fa-angle-right"),
        table.say(label),
      ),
    );
  const picker = element("div", { class: "jk-forms", role: "group", "aria-label": t("JINKEI.turn.form") }, ...buttons);
  return element("div", { class: "jk-turn-move" }, picker, ...key);
}

function button(table: Table, { id, icon: name, label, order, refusal }: Options["buttons"][number]): HTMLElement {
  // A refused button can still be pressed: a player is told why, and the GM may overrule.
  const attributes = {
    class: id === "next" ? "jk-primary" : refusal && "jk-refused",
    title: refusal && table.say(refusal),
  };
  const node = element("button", { type: "button", "data-button": id, ...attributes }, icon(name), table.say(label));
  onPress(node, () => send(table.combat, order));
  return node;
}
