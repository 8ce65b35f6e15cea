import { COLLECTIONS, WORLD_TYPES } from "../common/schemas.ts";
import { showTooltips } from "./apps/notifications.ts";
import { SIDEBAR_TABS } from "./apps/sidebar.ts";
import { registerHelpers } from "./apps/templates.ts";
import { listen, request, systemSocket } from "./connection.ts";
import { onModified } from "./documents/backend.ts";
import { Collection, CompendiumCollection, makeWorldCollection } from "./documents/collections.ts";
import { Hooks } from "./hooks.ts";
import { host } from "./host.ts";
import { Localization } from "./i18n.ts";
import { Keybindings, listenToKeyboard } from "./keyboard.ts";
import { ClientSettings } from "./settings.ts";

const BUILDS = { 13: 351, 14: 369 };

function onPaused({ paused, userId }) {
  game.paused = paused;
  document.getElementById("pause").hidden = !paused;
  Hooks.callAll("pauseGame", paused, { userId });
}

function onPresence({ userId, active }) {
  host.active = [...host.active.filter((id) => id !== userId), ...(active ? [userId] : [])];
  Hooks.callAll("userConnected", game.users.get(userId), active);
}

/** Without `broadcast`, only this page pauses. */
function togglePause(paused = !game.paused, { broadcast = false } = {}) {
  if (broadcast && game.user.isGM) request({ kind: "pause", paused });
  else onPaused({ paused });
  return (game.paused = paused);
}

function prepareGame() {
  const { generation, manifest, paused } = host;
  const version = `${generation}.${BUILDS[generation]}`;
  Object.assign(game, {
    ...{ version, release: { generation, build: BUILDS[generation], version }, system: manifest },
    ...{ ready: false, paused, togglePause, userId: host.query.get("user"), user: null, dice3d: undefined },
    ...{ world: { id: "stand-in", title: "Stand-in" }, modules: new Collection(), socket: systemSocket, canvas },
    clipboard: { copyPlainText: async (text) => void (window.standIn.copied = text) },
    ...{ i18n: new Localization(), settings: new ClientSettings(), keybindings: new Keybindings() },
  });
  Object.defineProperties(game, {
    combat: { get: () => game.combats.viewed },
    activeTool: { get: () => ui.controls.tool?.name },
  });
  document.getElementById("pause").hidden = !paused;
}

function loadDocuments() {
  const collections = {};
  for (const type of WORLD_TYPES) {
    collections[type] = makeWorldCollection(type);
    for (const source of host.world[COLLECTIONS[type]])
      collections[type].set(source._id, new CONFIG[type].documentClass(source));
    if (type !== "Setting") game[COLLECTIONS[type]] = collections[type];
  }
  game.user = game.users.get(game.userId);
  game.packs = new Collection(host.packs.map((data) => new CompendiumCollection(data)).map((p) => [p.collection, p]));
  Object.assign(host, { collections, documentsReady: true });
  for (const collection of Object.values(collections)) for (const entry of collection) entry.prepareData();
}

async function renderInterface() {
  for (const [name, Class] of Object.entries(CONFIG.ui)) ui[name] = new Class();
  await ui.sidebar.render({ force: true });
  const names = ["controls", "hotbar", ...SIDEBAR_TABS.map(({ id }) => id)];
  await Promise.all(names.map((name) => ui[name].render({ force: true }).catch((error) => console.error(error))));
  showTooltips();
  listenToKeyboard();
}

export async function startGame() {
  prepareGame();
  registerHelpers();
  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadDocuments();
  Hooks.callAll("setup");
  await renderInterface();
  canvas.initialize();
  await canvas.draw(game.scenes.active ?? null);
  listen({ modified: onModified, paused: onPaused, presence: onPresence });
  game.ready = true;
  Hooks.callAll("ready");
}
