import type { Ability } from "../../../engine/core/ability";
import { aimOptions, withOptionTaken, type AimOptions } from "../../../engine/referee/aim-options";
import { isOnSelf, targetsOutside } from "../../../engine/rules/targets-outside";
import { orderOutside } from "../../../engine/rules/use-outside";
import { isInput, isSelect } from "../../forms/elements";
import { say } from "../../host/language";
import { template } from "../../host/system";
import { Window } from "../../host/window";
import { shownName } from "../../state/fight/copies";
import { readSoloBattle } from "../../state/fight/solo-battle";
import { sendOutside } from "../orders/send-outside";
import { OPTION_PARTIALS, optionsContext } from "./aim-options";

const ID = "jinkei-outside-options";

/** Targeting several tokens is how more targets are chosen, and nothing is measured outside a fight. */
const NOT_OFFERED = ["targets", "range", "radius"];

/** Offers an ability's options outside a fight, for the tokens that were targeted as it was pressed. */
export class OutsideOptions extends Window {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["jinkei", "jk-aim"],
    position: { width: 320 },
    window: { title: "JINKEI.options.heading" },
    actions: {
      async use(this: OutsideOptions) {
        if (await this.#send()) await this.close();
      },
    },
  };

  static PARTS = { options: { template: template("play/outside-options"), templates: OPTION_PARTIALS } };

  /** With nothing to choose, the ability is used at once. */
  static async ask(actor: Actor, ability: Ability): Promise<void> {
    const tokens = isOnSelf(ability) ? [] : [...game.user.targets].map(({ document }) => document);
    await foundry.applications.instances.get(ID)?.close({ animate: false });
    const window = new OutsideOptions(actor, ability, tokens);
    await (window.#offered()?.choices.length ? window.render({ force: true }) : window.#send());
  }

  #taken: Record<string, number> = {};

  constructor(
    private readonly actor: Actor,
    private readonly ability: Ability,
    private readonly tokens: TokenDocument[],
  ) {
    super();
  }

  get #order() {
    const options = Object.values(this.#taken).some(Boolean) ? this.#taken : undefined;
    return { ability: this.ability.id, tokens: this.tokens.map(({ uuid }) => uuid), options };
  }

  #offered(): AimOptions | null {
    const battle = readSoloBattle(this.actor);
    const unit = this.actor.uuid;
    const targets = targetsOutside(this.ability, unit, this.#order.tokens);
    const all = battle && aimOptions(battle, orderOutside(battle, { ...this.#order, unit, targets }));
    const choices = all?.choices.filter(({ type, amounts }) => !NOT_OFFERED.includes(type) && amounts?.length !== 0);
    return all && { ...all, choices: choices ?? [] };
  }

  #send(): Promise<boolean> {
    return sendOutside({ type: "use", actor: this.actor.uuid, ...this.#order });
  }

  protected override async _prepareContext(): Promise<object> {
    const names = this.tokens.length ? this.tokens.map(shownName) : [this.actor.name];
    const targets = game.i18n.getListFormatter().format(names);
    return { ability: this.ability, targets, ...optionsContext(this.#offered(), (words) => say(words)) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (!isInput(target) && !isSelect(target)) return;
      const times = Number(isInput(target) ? target.checked : target.value);
      this.#taken = withOptionTaken(this.#taken, this.#offered()?.choices ?? [], target.dataset.option ?? "", times);
      void this.render();
    });
    this.element.querySelector<HTMLElement>("[data-action=use]")?.focus();
  }
}
