import type { Text } from "../../../engine/basics/text";
import type { ReadEntry } from "../../../interchange/ability-text/read";
import { Draft } from "../../../interchange/mapping/draft";
import type { Piece } from "../../../interchange/common/piece";
import type { Found } from "../../../interchange/read";
import { likelyDraft, mappingOf, MAPPINGS } from "../../../interchange/rulesets/registry";
import { say, t } from "../../host/language";
import { adapterOf, commonestRuleset } from "../../state/adapter/adapter";
import { readLayout } from "../../state/scene/store";
import { abilityPlan, mayCreateItems, unsavedAbilities } from "./ability-plan";
import { actorPlan, mayCreateActors } from "./actor-plan";
import type { Library } from "./library";
import { usualBoard } from "./map-boards";
import { MapImport } from "./map-plan";
import type { ImportPlan } from "./plan";
import { Portrait } from "./portrait";
import { tablePlan } from "./table-plan";

/** The choices that apply to every entry in the window. */
export interface ImportOptions {
  /** Empty for whichever fits each character best. */
  ruleset: string;
  /** The actor from whose sheet the window was opened. */
  actor: Actor | null;
}

/** The target of abilities that go onto no actor. */
const WORLD = "world";
const DOUBTS = ["guessed", "missing"] as const;
const ICONS = { abilities: "fa-wand-sparkles", piece: "fa-user", table: "fa-table", map: "fa-map" };

/** The rule set of the scene in view, or else of most of the world's actors. */
function usualRuleset(): string | undefined {
  const layout = canvas.scene && readLayout(canvas.scene);
  return layout?.ok ? layout.value.ruleset : commonestRuleset(game.actors.contents);
}

export const likelyRuleset = ({ actor, ruleset }: ImportOptions): string | undefined =>
  adapterOf(actor)?.id ?? (ruleset || usualRuleset());

/** One character, table, map or text of abilities that waits in the window, or one file that could not be read. */
export class Entry {
  readonly id = foundry.utils.randomID();
  /** An actor type for a new actor, or the uuid of the one to import onto. Empty until the user chooses. */
  target = "";
  overwrite = false;
  /** Why the last try to write it failed. */
  failure = "";
  #unsaved: Item[] | null = null;
  readonly map: MapImport | null;
  readonly #portrait: Portrait | null;

  /** `file` is empty for pasted text. A map begins as a board that suits `ruleset`. */
  constructor(
    readonly file: string,
    readonly found: Found | { kind: "refusal"; reason: Text },
    ruleset?: string,
  ) {
    const name = file.replace(/\.[^.]*$/, "").trim() || t("JINKEI.import.map.unnamed");
    this.map = found.kind === "map" ? new MapImport(found.map, name, usualBoard(ruleset)) : null;
    this.#portrait = found.kind === "piece" && found.portrait ? new Portrait(found.portrait) : null;
  }

  release(): void {
    this.map?.release();
    this.#portrait?.release();
  }

  #actor(piece: Piece, importOptions: ImportOptions, library: Library) {
    const fits = (actor: Actor) => {
      const id = mappingOf(actor.type)?.id;
      return actor === importOptions.actor || (actor.isOwner && !!id && id === (piece.sheet?.ruleset ?? id));
    };
    const actors = [
      ...new Set([...(importOptions.actor ? [importOptions.actor] : []), ...game.actors.contents]),
    ].filter(fits);
    const own = mayCreateActors() ? null : actors.find((actor) => actor === game.user.character);
    const onto = this.target ? actors.find(({ uuid }) => uuid === this.target) : (importOptions.actor ?? own);
    const type = onto?.type ?? this.target;
    const mapping = mappingOf(type);
    const draft = mapping ? new Draft(piece, mapping, type) : likelyDraft(piece, importOptions.ruleset, usualRuleset());
    const types = MAPPINGS.filter(({ id }) => id === (piece.sheet?.ruleset ?? id)).flatMap((each) => each.types);
    const option = (id: string, label: string) => ({ id, label, chosen: id === (onto?.uuid ?? draft.type) });
    const targets = [
      { label: t("JINKEI.import.asNew"), options: types.map((id) => option(id, t(`TYPES.Actor.${id}`))) },
      { label: t("JINKEI.import.ontoActor"), options: actors.map(({ uuid, name }) => option(uuid, name)) },
    ];
    const plan = actorPlan(draft, onto ?? null, library);
    const pictured = this.#portrait?.addTo(plan, onto ?? null, this.overwrite) ?? plan;
    return { ...pictured, targets: targets.filter(({ options }) => options.length) };
  }

  #abilities(entries: ReadEntry[], importOptions: ImportOptions) {
    const fits = (actor: Actor) => actor.isOwner && entries.every(({ ruleset }) => ruleset === adapterOf(actor)?.id);
    const actors = [...new Set([...(importOptions.actor ? [importOptions.actor] : []), ...game.actors.filter(fits)])];
    const own = mayCreateItems() ? null : actors.find((actor) => actor === game.user.character);
    const onto = this.target ? actors.find(({ uuid }) => uuid === this.target) : (importOptions.actor ?? own);
    const option = (id: string, label: string) => ({ id, label, chosen: id === (onto?.uuid ?? WORLD) });
    const targets = [
      { label: t("JINKEI.building.paste.intoWorld"), options: [option(WORLD, t("JINKEI.building.paste.directory"))] },
      { label: t("JINKEI.import.ontoActor"), options: actors.map(({ uuid, name }) => option(uuid, name)) },
    ];
    return { ...abilityPlan(entries, onto ?? null), targets: targets.filter(({ options }) => options.length) };
  }

  /** What it would add to the library, so that characters who wait with it are previewed as they will be imported. */
  forLibrary({ actor }: ImportOptions): Item[] {
    const { found, target } = this;
    const goesToWorld = mayCreateItems() && (target ? target === WORLD : !actor);
    return found.kind === "abilities" && goesToWorld ? (this.#unsaved ??= unsavedAbilities(found.entries)) : [];
  }

  /** Made afresh, since the world may have changed. Null for a file that could not be read. */
  plan(importOptions: ImportOptions, library: Library): ImportPlan | null {
    const { found } = this;
    if (found.kind === "abilities") return this.#abilities(found.entries, importOptions);
    if (found.kind === "piece") return this.#actor(found.piece, importOptions, library);
    return found.kind === "table" ? tablePlan(found.table, this.overwrite) : (this.map?.plan ?? null);
  }

  view(importOptions: ImportOptions, library: Library) {
    const { id, file, found, overwrite, failure } = this;
    const source = file || t("JINKEI.import.pasted");
    if (found.kind === "refusal")
      return { id, title: source, icon: "fa-ban", problem: say(found.reason), ready: false };
    const formatId = found.kind === "piece" ? found.piece.format : found.kind;
    const format = formatId === "table" ? "" : t(`JINKEI.import.format.${formatId}`);
    const plan = this.plan(importOptions, library);
    const about = [format, source].filter(Boolean).join(" · ");
    const lines = plan?.groups.flatMap((group) => group.lines) ?? [];
    const doubts = DOUBTS.filter((doubt) => lines.some((line) => line.doubt === doubt));
    const questions = this.map?.questions();
    return {
      ...plan,
      doubts,
      questions,
      id,
      about,
      icon: ICONS[found.kind],
      overwrite,
      failure,
      ready: !plan?.problem,
    };
  }
}
