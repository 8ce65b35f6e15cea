import { SYSTEM } from "../../host/system";
import { sceneOf } from "../../state/fight/read";
import { SHIFTED } from "../keyboard/keys";
import { prefers } from "../orders/preferences";

type Strip = typeof import("./strip");

let strip: Strip | undefined;
let isDue = false;

/** A unit can be set to play by itself before its fight begins. */
const needsTactician = (combat: Combat.Stored): boolean =>
  combat.started || combat.combatants.some(({ flags }) => !!flags.jinkei?.playsItself);

/** No player's page ever loads the strip. */
async function refresh(): Promise<void> {
  if (isDue || !game.user.isGM || (!strip && !(prefers("proposals") && game.combats.some(needsTactician)))) return;
  isDue = true;
  // It is drawn after the turn bar, which selects whoever is up.
  strip = await import("./strip").finally(() => (isDue = false));
  strip.refresh();
}

/** How many combatants each fight had when the tactician last practised it. */
const practised = new WeakMap<Combat, number>();
let isPractising = false;

async function practiseNewFight(): Promise<void> {
  if (isPractising || !game.user.isGM || !prefers("proposals")) return;
  const isNew = (each: Combat) => !each.started && each.combatants.size > (practised.get(each) ?? 1);
  const combat = game.combats.find((each) => isNew(each) && !!sceneOf(each)?.isView);
  if (!combat) return;
  practised.set(combat, combat.combatants.size);
  isPractising = true;
  // Whatever goes wrong here is told when a real proposal meets it.
  await import("../tactician/warm-up").then(({ warmUp }) => warmUp(combat)).catch(console.debug);
  isPractising = false;
}

export function registerProposals(): void {
  Hooks.on("jinkei.battleChanged", () => void practiseNewFight());
  for (const hook of ["jinkei.battleChanged", "jinkei.aimOpened", "controlToken"] as const) {
    Hooks.on(hook, () => void refresh());
  }
  for (const [button, key] of [
    ["play", "KeyG"],
    ["move", "KeyM"],
    ["other", "KeyB"],
    ["side", "KeyH"],
    ["stop", "Escape"],
  ] as const) {
    const isStop = button === "stop";
    game.keybindings.register(SYSTEM, `proposal-${button}`, {
      name: `JINKEI.proposal.keys.${button}`,
      editable: [{ key, modifiers: isStop ? [] : [...SHIFTED] }],
      onDown: () => strip?.press(button) ?? false,
      ...(isStop && { precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY }),
    });
  }
}
