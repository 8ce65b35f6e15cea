import { alwaysOn, hasStatus } from "../../../engine/battle/stats";
import { FLYING, STANDINGS } from "../../../engine/battle/unit";
import { TOPICS, type Fighter } from "../../../engine/rulesets/dxsrs/fighter";
import { CharacterModel, NpcModel } from "../../data/dxsrs/actors";
import { t } from "../../language";
import { abilityRefusals, rollStat, useAbility } from "../../play/actions";
import { turnPanel } from "../../play/turn-panel";
import { currentRules } from "../../settings/rules";
import { allStatuses } from "../../settings/statuses";
import { JinkeiActorSheet } from "../actor-sheet";
import { counterPoolViews, counterRows, poolView } from "../counters";
import { choices, fieldsOf } from "../form/fields";
import { dataAt } from "../form/input";
import { lingeringRows } from "../lingering";
import { ITEM_ACTIONS, ITEM_TYPES } from "./item-actions";
import { itemRows } from "./item-rows";
import { defenceRows, statusSummary, statViews } from "./stat-views";
import { dxsrsVocabulary, statusChoice, unitOf } from "./vocabulary";

const TABS = ["fight", "defence", "state", "notes"];

function statusViews(unit: Fighter) {
  const rules = currentRules();
  return allStatuses(rules).map((status) => {
    const rule = rules.statuses.find(({ id }) => id === status.id);
    const summary = rule ? statusSummary(rule) : t(`JINKEI.sheet.state.${status.id}`);
    // A status that an always-on ability gives cannot be switched off here.
    const source = alwaysOn(unit, "setStatus").find(({ effect }) => effect.status === status.id)?.source;
    const given = source ? t("JINKEI.sheet.status.given", { source }) : "";
    return { ...statusChoice(status), img: status.img, active: hasStatus(unit, status.id), given, summary };
  });
}

function standingSection(system: CharacterModel | NpcModel) {
  const answers = choices(STANDINGS, (id) => t(`JINKEI.sheet.standing.answer.${id}`));
  const field = fieldsOf("system.standing", system.standing);
  const fields = TOPICS.map((topic) => field.choice(topic, t(`JINKEI.sheet.standing.topic.${topic}`), answers));
  if (system instanceof NpcModel) {
    fields.push(fieldsOf("system", { survives: system.survives }).switch("survives", t("JINKEI.sheet.survives"), 12));
  }
  return { id: "standing", heading: t("JINKEI.sheet.standing.heading"), fields };
}

/** The sheet of a DXSRS character or NPC. */
export class DxsrsFighterSheet extends JinkeiActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { height: 720 },
    actions: {
      ...ITEM_ACTIONS,
      showTab(this: DxsrsFighterSheet, _event: Event, target: HTMLElement) {
        this.#page = dataAt(target, "page");
        void this.render();
      },
      use(this: DxsrsFighterSheet, _event: Event, target: HTMLElement) {
        const id = dataAt(target, "item-id");
        this.#act(() => useAbility(this.actor, id, this));
      },
      roll(this: DxsrsFighterSheet, _event: Event, target: HTMLElement) {
        const stat = dataAt(target, "stat");
        this.#act(() => rollStat(this.actor, stat));
      },
    },
  };

  protected readonly ruleset = "dxsrs";
  protected readonly itemTypes = ITEM_TYPES;
  #page = "fight";
  #battleHook = 0;

  /** Waits for a number that was just typed to be saved, but does not hold up later edits while the user aims. */
  #act(action: () => Promise<void>): void {
    this.editor.run(() => void action());
  }

  protected view() {
    const { actor } = this;
    const { system } = actor;
    const unit = unitOf(actor);
    if (!unit || !(system instanceof CharacterModel || system instanceof NpcModel)) {
      throw new Error(`${actor.uuid} is not a DXSRS character or NPC.`);
    }
    const rules = currentRules();
    const words = dxsrsVocabulary();
    const refusals = this.isEditable ? abilityRefusals(actor) : {};
    const [weapons, armours, abilities] = ITEM_TYPES.map((type) => itemRows(actor, type, words, refusals));
    const statuses = statusViews(unit);
    const context = {
      page: this.#page,
      pages: TABS.map((id) => ({ id, label: t(`JINKEI.sheet.tab.${id}`), current: id === this.#page })),
      pools: [
        poolView("system.hp", t("JINKEI.pool.hp"), system.hp),
        poolView("system.mp", t("JINKEI.pool.mp"), system.mp),
        ...counterPoolViews(actor),
      ],
      flying: statuses.find(({ id }) => id === FLYING),
      marks: statuses.filter(({ id, active }) => active && id !== FLYING),
      stats: statViews(unit, rules),
      defences: defenceRows(unit, rules),
      lingering: lingeringRows(actor, words),
      counters: counterRows(actor),
      standing: standingSection(system),
    };
    return { template: "sheets/dxsrs/fighter", context: { ...context, weapons, armours, abilities, statuses } };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#battleHook = Hooks.on("jinkei.battleChanged", () => void this.render());
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const slot = this.element.querySelector('[data-slot="turn"]');
    if (!slot) return;
    const panel = this.isEditable ? turnPanel(this.actor) : null;
    const focused = [...slot.querySelectorAll("button")].find((button) => button.matches(":focus"));
    slot.replaceChildren(...(panel ? [panel] : []));
    // Someone playing by keyboard keeps their place.
    [...slot.querySelectorAll("button")].find((button) => button.textContent === focused?.textContent)?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("jinkei.battleChanged", this.#battleHook);
  }
}
