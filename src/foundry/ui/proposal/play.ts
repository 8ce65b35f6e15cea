import type { Proposal } from "../../../engine/analysis/tactician/proposal";
import { causeOf, text, type Text } from "../../../engine/basics/text";
import { promptsOf, type Order } from "../../../engine/core/battle";
import type { UnitId } from "../../../engine/core/unit";
import { relay } from "../../referee/relay";
import { isUnfinished } from "../../state/fight/arrival";
import type { CombatView } from "../../state/fight/combat-view";
import { doneCommandsIn } from "../../state/fight/record";
import { pacing, prefers } from "../orders/preferences";
import { commandOf } from "../orders/send";
import { consult } from "../tactician/consult";
import { isAtRest, runningViewOf, until } from "../tactician/waiting";
import { commandedOnSide } from "./commanded";
import { wasInterferedWith, type Known } from "./interference";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** A play has begun, taken a step or ended. It is given the Combat only if the play was cut short. */
      "jinkei.playChanged": (cutShort?: Combat.Stored) => void;
    }
  }
}

/** Long enough to follow a step on the board, and to press Stop. */
const PAUSE_MS = 600;
/** Past so many for each unit, a play is going round in circles. */
const MOST_ORDERS = 60;

export const STOPPED = text("JINKEI.proposal.stopped.byYou");

export interface Wish {
  /** What is played first. */
  orders: Order[];
  /** Whose play it is. */
  unit: UnitId;
  /** What follows those orders: nothing, the end of a turn that has nothing left in it, or all that these units can do. */
  goesOnTo: "nothing" | "ending" | "everything";
  /** Asked at each step, since a player may join or a switch be turned off. */
  units(view: CombatView): UnitId[];
  /** Whether the questions of the rest of its side are answered too. */
  answersForSide: boolean;
}

class Halt extends Error {
  constructor(readonly reason: Text | null) {
    super();
  }
}

const plays = new Map<string, Play>();

export const playIn = (combat: Combat.Stored): Play | undefined => plays.get(combat.id);

/** Sends a proposal's orders one by one, each as an ordinary command. */
export class Play {
  /** Whose order was sent last. */
  unit: UnitId;
  /** For the answer to a question that is not the tactician's. */
  isWaiting = false;

  readonly #combat: Combat.Stored;
  readonly #own = new Set<string>();
  #known: Known;
  #halt: Halt | null = null;
  #wake = () => {};
  #restUntil = 0;

  constructor(
    view: CombatView,
    readonly wish: Wish,
  ) {
    this.#combat = view.combat;
    this.#known = { battle: view.battle, commands: doneCommandsIn(view.combat) };
    this.unit = wish.unit;
  }

  /** Gives why it stopped early, or null if it was played out. */
  async run(): Promise<Text | null> {
    if (playIn(this.#combat)) return text("JINKEI.proposal.stopped.busy");
    plays.set(this.#combat.id, this);
    const hook = Hooks.on("jinkei.battleChanged", () => this.#look());
    Hooks.callAll("jinkei.playChanged");
    let isPlayedOut = false;
    try {
      await this.#playAll(this.wish.orders);
      await this.#seeThrough();
      if (this.wish.goesOnTo === "everything") await this.#goOn();
      if (this.wish.goesOnTo === "ending" && prefers("endTurns")) await this.#endSpentTurn();
      isPlayedOut = true;
      return null;
    } catch (error) {
      if (error instanceof Halt) return error.reason;
      console.error(error);
      return text("JINKEI.proposal.failed", { cause: causeOf(error) });
    } finally {
      Hooks.off("jinkei.battleChanged", hook);
      plays.delete(this.#combat.id);
      Hooks.callAll("jinkei.playChanged", isPlayedOut ? undefined : this.#combat);
    }
  }

  /** An order that is on its way is still carried out. */
  stop(reason: Text | null = STOPPED): void {
    this.#halt ??= new Halt(reason);
    this.#wake();
  }

  #look(): void {
    if (game.combats.has(this.#combat.id) && isUnfinished(this.#combat)) return;
    const view = runningViewOf(this.#combat);
    if (!view) return this.stop(null);
    if (view.battle === this.#known.battle) return;
    const now = { battle: view.battle, commands: doneCommandsIn(this.#combat) };
    if (wasInterferedWith(this.#known, now, this.#own)) this.stop(text("JINKEI.proposal.stopped.changed"));
    this.#known = now;
  }

  /** Waits for something, unless the play is stopped first. */
  async #awaiting(what: Promise<unknown>): Promise<void> {
    if (!this.#halt) await Promise.race([what, new Promise<void>((resolve) => (this.#wake = resolve))]);
    this.#look();
    if (this.#halt) throw this.#halt;
  }

  /** The fight once it is at rest. */
  async #view(): Promise<CombatView> {
    await this.#awaiting(until(() => !!this.#halt || isAtRest(this.#combat)));
    const view = runningViewOf(this.#combat);
    if (!view) throw new Halt(null);
    return view;
  }

  /** The refusal, if there is one. */
  async #send(order: Order): Promise<Text | null> {
    const isDeed = !["answer", "done", "next"].includes(order.type);
    const pause = isDeed ? this.#restUntil - Date.now() : 0;
    if (pause > 0) await this.#awaiting(new Promise((resolve) => setTimeout(resolve, pause)));
    const { battle } = await this.#view();
    if (this.#own.size > MOST_ORDERS * Object.keys(battle.units).length) {
      throw new Halt(text("JINKEI.proposal.stopped.endless"));
    }
    // It was planned without the unseen, so a move must stop short at one of them rather than be refused.
    const terms = { pacing: pacing(), asSide: isDeed, after: battle.log.at(-1)?.id ?? "" };
    const request = { ...commandOf(this.#combat, order, false), ...terms };
    this.#own.add(request.id);
    const reply = await relay(request);
    if (isDeed || order.type === "answer") this.#restUntil = Date.now() + PAUSE_MS;
    return reply.ok ? null : reply.reason;
  }

  #setWaiting(isWaiting: boolean): void {
    this.isWaiting = isWaiting;
    Hooks.callAll("jinkei.playChanged");
  }

  /** Answers its own questions, and waits for the others' answers. */
  async #seeThrough(): Promise<void> {
    for (let view = await this.#view(); promptsOf(view.battle).length; view = await this.#view()) {
      const { battle } = view;
      const known = this.#known.commands.at(-1);
      const isOvertaken = () => doneCommandsIn(this.#combat).at(-1) !== known;
      const side = this.wish.answersForSide ? commandedOnSide(view, battle.units[this.unit]?.side) : [];
      const advice = await consult("adviceFor", battle, [...side, ...this.wish.units(view)]);
      const order = advice?.proposals[0]?.orders[0];
      if (isOvertaken()) continue;
      if (order) {
        const refusal = await this.#send(order);
        if (refusal && !isOvertaken()) throw new Halt(refusal);
        continue;
      }
      this.#setWaiting(true);
      await this.#awaiting(until(() => !!this.#halt || isOvertaken()));
      this.#setWaiting(false);
    }
  }

  /** What the dice or an answer have made impossible is dropped, with the rest of its plan. */
  async #playAll(orders: Order[]): Promise<void> {
    for (const [index, order] of orders.entries()) {
      const refusal = await this.#send(order);
      if (refusal && index === 0) throw this.#halt ?? new Halt(refusal);
      if (refusal) return;
      await this.#seeThrough();
    }
  }

  async #goOn(): Promise<void> {
    for (;;) {
      const view = await this.#view();
      const advice = await consult("adviceFor", view.battle, this.wish.units(view));
      const [proposal] = advice?.proposals ?? [];
      if (!advice || !proposal || advice.kind === "phase") return;
      if (advice.kind === "ending" && view.overview.active !== null) await this.#heedWarning(view, proposal);
      this.unit = proposal.unit;
      Hooks.callAll("jinkei.playChanged");
      await this.#playAll(proposal.orders);
    }
  }

  async #endSpentTurn(): Promise<void> {
    const view = await this.#view();
    const advice = await consult("adviceFor", view.battle, this.wish.units(view), this.unit);
    const [proposal] = advice?.proposals ?? [];
    const turnEnded = view.battle.log.at(-1)?.command.follows;
    if (advice?.kind !== "ending" || !proposal || turnEnded) return;
    await this.#heedWarning(view, proposal);
    await this.#playAll(proposal.orders);
  }

  /** An end of turn that warns, as of an aircraft's crash, is left to the GM. */
  async #heedWarning({ battle }: CombatView, proposal: Proposal): Promise<void> {
    const [step] = await consult("stepsOf", battle, proposal);
    if (step?.warnings.length) throw new Halt(null);
  }
}
