import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { defineTemplate } from "./templates.ts";

const control = (action, icon, pressed) =>
  `<button type="button" class="ui-control icon fa-solid ${icon}" data-action="${action}" aria-pressed="{{${pressed}}}"
    aria-label="${action}"></button>`;

const ACTIONS = {
  combat(token) {
    const selected = canvas.tokens.controlled.map(({ document }) => document);
    return TokenDocument[token.inCombat ? "deleteCombatants" : "createCombatants"](selected);
  },
  visibility: (token) => token.update({ hidden: !token.hidden }),
  config: (token) => token.sheet.render({ force: true }),
  effect: (token, target) => token.actor.toggleStatusEffect(target.dataset.statusId),
};

export class TokenHUD extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { id: "token-hud", window: { frame: false } };
  static PARTS = {
    hud: {
      root: true,
      template: defineTemplate(
        "templates/hud/token-hud.hbs",
        `<div class="flexcol">${control("combat", "fa-shield-halved", "token.inCombat")}
          {{#if isGM}}${control("visibility", "fa-eye-slash", "token.hidden")}{{/if}}
          ${control("config", "fa-gear", "none")}</div>
        <div class="status-effects">{{#each statuses}}<img class="effect-control {{#if active}}active{{/if}}"
          src="{{img}}" data-action="effect" data-status-id="{{id}}" data-tooltip-text="{{localize name}}">{{/each}}</div>`,
      ),
    },
  };

  object = null;

  bind(token) {
    this.object = token;
    const { x: left, y: top } = canvas.clientCoordinatesFromCanvas({ x: token.x + token.w + 8, y: token.y });
    return this.render({ force: true, position: { left, top } });
  }
  async _prepareContext() {
    const token = this.object.document;
    const listed = CONFIG.statusEffects.filter(
      ({ hud }) => hud?.actorTypes?.includes(token.actor?.type) ?? hud !== false,
    );
    const statuses = listed.map((status) => ({ ...status, active: token.hasStatusEffect(status.id) }));
    return { token, statuses, isGM: game.user.isGM };
  }
  async _onClickAction(_event, target) {
    await ACTIONS[target.dataset.action](this.object.document, target);
    await this.render();
  }
}
