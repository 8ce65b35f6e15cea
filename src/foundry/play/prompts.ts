import { mayAnswer, type Prompt, type Viewer } from "../../engine/battle/battle";
import type { TextValue } from "../../engine/text";
import { t } from "../language";
import { element, icon, onPress } from "./element";
import { send } from "./send";

/** More choices than this go in a list. */
const MOST_BUTTONS = 4;

export interface Asking {
  combat: Combat.Stored;
  action: string;
  viewer: Viewer;
  say(value: TextValue): string;
}

/** One prompt, as the card, the tracker and the prompt window all show it. */
export function promptElement(prompt: Prompt, asking: Asking): HTMLElement {
  const names = prompt.deciders.map((unit) => asking.say({ unit })).join(", ") || t("JINKEI.prompt.gm");
  const awaited = element(
    "p",
    { class: "jk-awaited" },
    icon("fa-hourglass-half"),
    t("JINKEI.prompt.waitingFor", { names }),
  );
  const box = (...children: HTMLElement[]) =>
    element("div", { class: "jk-prompt", "data-prompt": prompt.id }, awaited, ...children);
  if (!mayAnswer(asking.viewer, prompt)) return box();
  return box(
    element("p", {}, asking.say(prompt.question)),
    element("div", { class: "jk-choices" }, ...controls(prompt, asking)),
  );
}

function controls(prompt: Prompt, { combat, action, say }: Asking): HTMLElement[] {
  const answer = (choice: string, formula?: string) =>
    send(combat, { type: "answer", action, prompt: prompt.id, choice, formula });
  if (prompt.choices.length <= MOST_BUTTONS && !prompt.formula) {
    return prompt.choices.map(({ id, label }, index) => {
      const button = element(
        "button",
        { type: "button", class: index ? null : "jk-primary", "data-choice": id },
        say(label),
      );
      onPress(button, () => answer(id));
      return button;
    });
  }
  const list = Object.assign(document.createElement("select"), { ariaLabel: say(prompt.question) });
  list.append(...prompt.choices.map(({ id, label }) => new Option(say(label), id)));
  const label = prompt.formula ? say(prompt.formula) : "";
  const formula = Object.assign(document.createElement("input"), {
    type: "text",
    placeholder: label,
    ariaLabel: label,
  });
  const button = element(
    "button",
    { type: "button", class: "jk-primary", "data-choice": "" },
    t("JINKEI.prompt.decide"),
  );
  onPress(button, () => answer(list.value, formula.value));
  return prompt.formula ? [list, formula, button] : [list, button];
}
