import { SYSTEM } from "../system";

let page = "";

/** One GM can have several tabs open, so the referee is a page and not a user. */
const thisPage = (): string => `${game.user.id}:${(page ||= foundry.utils.randomID())}`;

const seated = (): string => game.settings.get(SYSTEM, "referee");

export const isReferee = (): boolean => game.user.isGM && seated() === thisPage();

export async function takeSeat(): Promise<void> {
  await game.settings.set(SYSTEM, "referee", thisPage());
}

export function registerSeat(onSeated: () => void): void {
  game.settings.register(SYSTEM, "referee", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: () => isReferee() && onSeated(),
  });
  const active = () => game.users.activeGM === game.user;
  Hooks.once("ready", () => active() && takeSeat());
  Hooks.on("userConnected", () => {
    const holder = game.users.get(seated().split(":")[0] ?? "");
    if (game.ready && active() && !holder?.active) void takeSeat();
  });
}
