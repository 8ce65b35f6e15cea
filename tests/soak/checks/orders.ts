import { apply } from "../../../src/engine/core/apply";
import { demand } from "../fault";
import { Offers } from "../offers";
import { GM, spell, type Sending, type Table } from "../table";
import { checkCard, checkWords } from "./cards";
import { checkUndo } from "./record";

const SAMPLE = 2;

/** An order that was offered, but from someone who does not own its unit, or too late, or with a player's override. */
function spoiled({ random, players }: Table, sending: Sending): Sending[] {
  const { order } = sending;
  const stranger = players.find(({ owns }) => order.unit && !owns.includes(order.unit) && order.type !== "mount");
  const ways = [
    { ...sending, after: "an earlier action" },
    { ...sending, by: players[0], force: true },
    { order: { type: random.pick(["start", "end"]) }, by: players[0] },
    ...(stranger
      ? [
          { order, by: stranger },
          { ...sending, order: { ...order, unit: "nobody" } },
        ]
      : []),
  ];
  return random.sample(ways, 1);
}

/** An ability is pressed for a moment of the latest action, which an edit that nobody reported may have spoiled. */
function isTooLate(table: Table, offer: Sending): boolean {
  if (offer.order.type !== "answer" || table.prompts.length || table.history.length) return false;
  const decision = table.decide(offer);
  return !decision.ok && decision.reason.key === "JINKEI.triggers.refusal.edited";
}

/** The battle is frozen, so an order that changed anything on its way to a refusal would throw. */
export function checkOffers(table: Table, { open, withheld }: Offers, thorough: boolean): void {
  const { random } = table;
  const after = table.battle.log.at(-1)?.id ?? "";
  for (const offer of [...open]) {
    if (isTooLate(table, offer)) open.splice(open.indexOf(offer), 1);
    else offer.events = table.accepted({ ...offer, after }, "What was offered");
  }

  const refused = (thorough ? withheld : random.sample(withheld, SAMPLE)).map(({ order, by }) => ({ order, by }));
  for (const sending of [
    ...refused,
    ...random.sample(open, 1).flatMap(({ order, by }) => spoiled(table, { order, by })),
  ]) {
    const decision = table.decide(sending);
    demand(!decision.ok, () => `What was not offered was accepted (${spell(sending)})`);
    checkWords(decision.reason);
    if (decision.overridable && random.chance(0.1)) checkOverride(table, sending);
  }
}

/** "Do it anyway" may break any rule, so play does not go on from it. It must still give a sound card, and be undone. */
function checkOverride(table: Table, { order }: Sending): void {
  const decision = table.decide({ order, by: GM, force: true });
  if (!decision.ok) return demand(!decision.overridable, () => `The GM could not overrule ${JSON.stringify(order)}`);
  const after = apply(table.battle, decision.events);
  checkCard(after.log.at(-1));
  if (!table.prompts.length) checkUndo(table, after, table.battle);
}

/** The order that moves the fight on, or null if it is held up by something that an offered order can put right. */
export function wayOn(table: Table, { open, overview }: Offers): Sending | null {
  const { prompts } = table;
  if (prompts.length) {
    demand(
      prompts.some(({ optional }) => !optional),
      "Play waits, though every open prompt is optional",
    );
    for (const { id, choices, deciders } of prompts) {
      demand(choices.length, () => `The prompt ${id} has no choice`);
      for (const owner of deciders.map((unit) => table.ownerOf(unit))) {
        const shown = table
          .viewOf(owner)
          .log.at(-1)
          ?.prompts.find((each) => each.id === id);
        demand(shown?.choices.length, () => `${owner.user} is not shown their prompt ${id}`);
      }
    }
    return { order: { type: "passAll", action: table.battle.log.at(-1).id }, by: GM };
  }
  const next = { order: overview.stage === "unstarted" ? { type: "start" } : { type: "next", crash: true }, by: GM };
  if (open.some(({ order }) => order.type === next.order.type))
    return open.find(({ order }) => order.type === next.order.type);
  const decision = table.decide(next);
  if (decision.ok) return { ...next, events: decision.events };
  demand(decision.overridable, () => `Nobody can act: ${decision.reason.key}`);
  // Tokens are deployed by dragging, which is no order, so the GM starts anyway.
  if (overview.stage === "unstarted" && !open.length) return { ...next, force: true };
  demand(open.length || new Offers(table, true).open.length, () => `Nobody can put right ${decision.reason.key}`);
  return null;
}
