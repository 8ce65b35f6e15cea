import { text, type Text } from "../../basics/text";
import type { Order } from "../../core/battle";
import type { Approach } from "../../rules/tactics";
import { advanceOf } from "./advance";
import { thisTurn } from "./appeal";
import { DeedSearch, usableOf, type Deed, type Usable } from "./deeds";
import { ordersOf } from "./hints";
import { Appraisal, manoeuvresOf } from "./manoeuvres";
import type { Proposal } from "./proposal";
import { advanceReason, deedReason } from "./reasons";
import type { Figure, Situation } from "./situation";
import { onlyStandOf, standsOf, type Stand, type Stands } from "./stands";
import { affordsBoth, isAimed, toolsOf, type Tool } from "./tools";
import { attacksGained } from "./worth";

/** A cautious unit with less than this share of its HP thinks of getting away. */
const SHAKEN = 0.4;
/** A blow that is worth less than this, in turns, does not keep a unit from closing in. */
const FEEBLE = 0.15;
/** What is worth less than this, in turns, only fills an idle turn, and so comes after its move. */
const FILLER = 0.5;
const HAIR = 1e-6;

/** Two deeds with the same key are one idea, however they differ in their weapon or their place. */
function ideaOf({ tool, target, caught }: Deed): string {
  const isBlow = tool.ability.effects.some(({ type }) => type === "damage");
  const units = tool.radius === null && !tool.takesMore ? [target] : caught;
  return `${isBlow ? "" : tool.fields.ability} ${units
    .map(({ unit }) => unit.id)
    .sort()
    .join()}`;
}

const distinct = (deeds: Deed[]): Deed[] =>
  deeds.filter((deed) => deed === deeds.find((each) => ideaOf(each) === ideaOf(deed)));

/** The plans for the rest of one unit's turn. A unit whose turn is spent is hardly looked at. */
export class TurnPlanner {
  readonly #tools: Tool[];
  readonly #approaches: Approach[];
  #all: Stands | undefined;
  #beforeUse: Stands | undefined;

  /** With `onlyBest`, all but the best proposal may be missing. */
  constructor(
    private readonly situation: Situation,
    private readonly onlyBest: boolean,
  ) {
    const { battle, unit, self, hints } = situation;
    this.#approaches = hints.approaches(battle, unit, false);
    this.#tools = toolsOf(self.build).filter(isAimed);
  }

  get #everyStand(): Stands {
    const { situation } = this;
    return (this.#all ??= this.#approaches.length ? standsOf(situation, this.#approaches) : onlyStandOf(situation));
  }

  /** A move that no use can follow is often the longest, so its places are left until they are needed. */
  #standsFor(usable: Usable[]): Stands {
    const approaches = this.#approaches.filter((approach) => usable.some(({ readiness }) => readiness.has(approach)));
    if (approaches.length === this.#approaches.length) return this.#everyStand;
    return (this.#beforeUse = standsOf(this.situation, approaches));
  }

  get #own(): Stand {
    return (this.#beforeUse ?? this.#everyStand).own;
  }

  /** The best first. It is empty when nothing is worth doing. */
  proposals(): Proposal[] {
    const { situation, onlyBest } = this;
    const main = this.#tools.filter(({ isMain }) => isMain);
    const usable = usableOf(situation, main, [null, ...this.#approaches]);
    const found = usable.length ? new DeedSearch(situation, this.#standsFor(usable).stands).run(usable, onlyBest) : [];
    const [best] = found;
    const proposals = [
      ...(onlyBest ? found.slice(0, 1) : distinct(found)).map((deed) => this.#ofDeed(deed)),
      ...this.#retreat(),
      ...this.#advance(best),
    ];
    if (!proposals.length) proposals.push(...this.#sideDeedAlone());
    return [...proposals, ...this.#manoeuvres(best, proposals)].sort((a, b) => b.score - a.score);
  }

  #proposal(stand: Stand, then: Order[], reasonOf: () => Text, score: number): Proposal {
    const { id: unit } = this.situation.unit;
    const moves = ordersOf(stand.approach, unit, stand.place);
    return {
      unit,
      orders: [...moves, ...then],
      moves: moves.length,
      score,
      // A rehearsal never asks why.
      get reason() {
        return reasonOf();
      },
    };
  }

  #ofDeed(deed: Deed): Proposal {
    const side = this.#sideDeed(deed);
    const orders = [...(side ? [side.order] : []), ...deed.readying, deed.order];
    const reason = () => deedReason(this.situation, deed, this.#beforeUse ?? this.#everyStand);
    return this.#proposal(deed.stand, orders, reason, deed.score + (side?.worth ?? 0));
  }

  /** The best use that leaves the main action free, from the stand of a main deed or else from where the unit is. */
  #sideDeed(main?: Deed): Deed | undefined {
    const { situation } = this;
    const { battle, unit, self } = situation;
    if (this.#tools.every(({ isMain }) => isMain)) return undefined;
    // What takes no action could otherwise be tried for ever.
    const done = thisTurn(battle);
    const isUsed = ({ fields }: Tool) =>
      done.some(({ command: { order } }) => order.unit === unit.id && order.ability === fields.ability);
    const tools = this.#tools.filter(
      (tool) => !tool.isMain && !isUsed(tool) && (!main || affordsBoth(tool, main.tool, unit)),
    );
    const usable = usableOf(situation, tools, [main?.stand.approach ?? null]);
    if (!usable.length) return undefined;
    const attack = main?.tool.harms ? main.worth : 0;
    const bonusOf = (tool: Tool, target: Figure) =>
      target === self && tool.helps ? attacksGained(situation, tool, attack) : 0;
    return new DeedSearch(situation, [main?.stand ?? this.#own], bonusOf).run(usable, true)[0];
  }

  #sideDeedAlone(): Proposal[] {
    const deed = this.#sideDeed();
    if (!deed) return [];
    const reason = () => deedReason(this.situation, deed, { own: deed.stand, stands: [] });
    return [this.#proposal(deed.stand, [deed.order], reason, deed.score)];
  }

  #retreat(): Proposal[] {
    const { self, style } = this.situation;
    if (!style.retreats || self.hp >= SHAKEN * self.maxHp || !this.#approaches.length) return [];
    const { stands, own } = this.#everyStand;
    const safest = stands.reduce((best, each) => (each.risk < best.risk ? each : best), own);
    const score = -style.caution * this.situation.patience * safest.risk;
    return safest === own ? [] : [this.#proposal(safest, [], () => text("JINKEI.tactician.reason.retreat"), score)];
  }

  #advance(best: Deed | undefined): Proposal[] {
    const { situation } = this;
    const { battle, unit, self, hints } = situation;
    const isContent = !!best && best.worth > FEEBLE * self.strength.power;
    const isAtDoor = () => hints.doorways(battle, unit).some(({ between }) => between.includes(unit.place ?? ""));
    if ((isContent && this.onlyBest) || (!this.#approaches.length && !isAtDoor())) return [];
    const { stands, own } = this.#everyStand;
    const advance = advanceOf(situation, stands, own);
    const { stand, door } = advance;
    if (!door && (stand === own || (best && stand.gap >= best.stand.gap))) return [];
    // Once patience has run out, any blow is better than going round in circles.
    const yields = best && (isContent || !situation.patience);
    const score = yields ? Math.min(advance.score, best.score - HAIR) : Math.max(advance.score, own.score + HAIR);
    return [this.#proposal(stand, door ? [door] : [], () => advanceReason(situation, advance), score)];
  }

  #manoeuvres(best: Deed | undefined, others: Proposal[]): Proposal[] {
    const { situation } = this;
    const appraiser = new Appraisal(situation, best?.worth ?? 0, () => (best?.stand ?? this.#own).risk);
    return manoeuvresOf(situation, appraiser, this.onlyBest).map(({ order, gain, reason }) => {
      const own = this.#own;
      const isFiller = !best && others.length > 0 && gain < FILLER * situation.self.strength.power;
      const score = isFiller
        ? own.score - HAIR / gain
        : Math.max(own.score, ...others.map((each) => each.score)) + gain;
      return { unit: situation.unit.id, orders: [order], moves: Number(order.type === "move"), reason, score };
    });
  }
}
