import { Hooks } from "../hooks.ts";
import { host } from "../host.ts";
import { Document } from "./document.ts";

export class Combat extends Document {
  static documentName = "Combat";

  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }
  get visible() {
    return true;
  }

  prepareBaseData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }
  prepareDerivedData() {
    this.setupTurns();
  }

  setupTurns() {
    // Unbound on purpose: a comparison must not rely on `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    return this.turns;
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    return this.combatants.filter((c) => (actor.isToken ? c.actor === actor : c.actorId === (actor.id ?? actor)));
  }

  async activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return Combat.updateDocuments(updates);
  }

  startCombat() {
    return advance(this, "combatStart", { round: 1, turn: 0 });
  }
  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? advance(this, "combatTurn", { round: this.round, turn }) : this.nextRound();
  }
  previousTurn() {
    return this.turn ? advance(this, "combatTurn", { round: this.round, turn: this.turn - 1 }) : this.previousRound();
  }
  nextRound() {
    return advance(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }
  previousRound() {
    const turn = this.turn === null || this.round < 2 ? null : this.turns.length - 1;
    return advance(this, "combatRound", { round: Math.max(this.round - 1, 0), turn });
  }
  async endCombat() {
    const question = { window: { title: "End encounter" }, content: "<p>End this encounter?</p>" };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids, { formula = CONFIG.Combat.initiative.formula ?? game.system.initiative } = {}) {
    const updates = [];
    for (const _id of [ids].flat()) updates.push({ _id, initiative: (await new Roll(formula).evaluate()).total });
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  rollAll(options) {
    const ids = this.combatants.filter((c) => c.isOwner && c.initiative === null).map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }
  async clearMovementHistories() {}

  async _preUpdate(changed, ...rest) {
    if (changed.scene && this.combatants.some(({ sceneId }) => sceneId && sceneId !== changed.scene))
      throw new Error("A Combat cannot be linked to a scene that lacks one of its combatants.");
    return super._preUpdate(changed, ...rest);
  }
  _onCreate(...args) {
    super._onCreate(...args);
    ui.combat.render();
  }
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (options.render) ui.combat.render(changed.active && this.isActive ? { combat: this } : {});
  }
  _onDelete(...args) {
    super._onDelete(...args);
    ui.combat.render();
  }
  onDescendantChange(options) {
    if (options.render) ui.combat.render();
  }
}

async function advance(combat, hook, changes) {
  Hooks.callAll(hook, combat, changes, {});
  await combat.update(changes);
  return combat;
}

export class Combatant extends Document {
  static documentName = "Combatant";

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.hasPlayerOwner;
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    const { scene } = this.parent;
    if (options.pageId === host.pageId && scene && this.sceneId && this.sceneId !== scene.id)
      this.parent.update({ scene: null });
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }
}
