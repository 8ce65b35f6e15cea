import { chosenPrivacy, listStatuses } from "../host/compat";
import { t } from "../host/language";
import { SYSTEM } from "../host/system";
import { ADAPTERS } from "../state/adapter/adapter";
import { readAt, worldSettings } from "./early-settings";
import { expectPresent, expectSame, Skipped } from "./expect";
import type { Check } from "./sandbox";

export const SETTING_CHECKS: Record<string, Check> = {
  settingsInInit() {
    // A setting that is at its default reads the same whether or not the world's value was there yet.
    const stored = worldSettings().filter((setting) => readAt.ready?.get(setting.key) !== setting.default);
    if (!stored.length) throw new Skipped(t("JINKEI.selfCheck.noSettings"));
    for (const { key } of stored) expectSame(`init: ${SYSTEM}.${key}`, readAt.init?.get(key), readAt.ready?.get(key));
  },

  statusList() {
    const offered = (id: string) => CONFIG.statusEffects.some((status) => status.id === id);
    const statuses = [...ADAPTERS.values()].flatMap((adapter) => adapter.statuses());
    for (const { id } of statuses) expectPresent(`CONFIG.statusEffects: ${id}`, offered(id));
    const { BLIND, INVISIBLE } = CONFIG.specialStatusEffects;
    expectSame("CONFIG.specialStatusEffects", [BLIND, INVISIBLE].join(), "blind,invisible");
    for (const id of [BLIND, INVISIBLE]) expectPresent(`CONFIG.statusEffects: ${id}`, offered(id));

    // The list is filled again whenever the GM edits the statuses.
    const before = [...CONFIG.statusEffects];
    const id = "jinkeiSelfCheck";
    try {
      listStatuses([{ id, name: id, img: CONST.DEFAULT_TOKEN }]);
      const ids = CONFIG.statusEffects.map((status) => status.id);
      expectSame("CONFIG.statusEffects", ids, [id]);
      if (game.release.generation >= 14)
        expectPresent(`CONFIG.statusEffects.${id}`, Reflect.get(CONFIG.statusEffects, id));
    } finally {
      listStatuses(before);
    }
  },

  rollMode() {
    const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
    // The types are v13's, and do not know the newer key.
    const mode = String(game.settings.get("core", key as "rollMode"));
    expectSame(`core.${key} = ${mode}`, chosenPrivacy(), mode === "ic" ? "public" : mode.replace(/roll$/, ""));
  },
};
