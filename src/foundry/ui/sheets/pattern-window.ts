import { plainWord } from "../../../engine/core/ability-parts";
import { dataAt } from "../../forms/input";
import { ViewWindow } from "../../forms/window";
import { t } from "../../host/language";
import { SYSTEM } from "../../host/system";
import { ADAPTERS } from "../../state/adapter/adapter";
import { AbilityModel } from "../../state/models/ability";
import { sentenceOf } from "../wording/sentence";

const ID = "jinkei-patterns";

export interface NewItem {
  name: string;
  type: string;
  system?: object;
}

interface Offer {
  id: string;
  name: string;
  notes: string;
  sentence: string;
  data: NewItem;
  /** A plain attack or healing, which a newcomer looks for first. */
  isBasic?: boolean;
}

const BASIC_PATTERNS: unknown[] = ["attack", "healing"];

/** The rule set's patterns in the user's language. With no compendium there are none. */
async function patternsOf(ruleset: string): Promise<Offer[]> {
  const pack = game.packs.get(`${SYSTEM}.patterns-${game.i18n.lang === "ja" ? "ja" : "en"}`);
  const config = ADAPTERS.get(ruleset)?.abilitySheet();
  const offers = ((await pack?.getDocuments()) ?? []).flatMap((item): Offer[] => {
    if (!(item instanceof Item) || !config) return [];
    const { id, name, type, system } = item;
    if (!(system instanceof AbilityModel) || system.ruleset !== ruleset) return [];
    const sentence = sentenceOf(system.toAbility(), config);
    const isBasic = BASIC_PATTERNS.includes(foundry.utils.getProperty(item.flags, "jinkei.pattern"));
    const data = { name, type, system: system.toObject() };
    return [{ id: id ?? name, name, notes: system.notes, sentence, data, isBasic }];
  });
  return offers.sort((a, b) => Number(b.isBasic) - Number(a.isBasic) || a.name.localeCompare(b.name, game.i18n.lang));
}

/** Offers a blank ability and the patterns, and hands over the one that is picked. */
class PatternWindow extends ViewWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    position: { width: 480, height: 560 },
    window: { title: "JINKEI.building.patterns.title", resizable: true },
    actions: {
      pick(this: PatternWindow, _event: Event, target: HTMLElement) {
        this.#pick(this.#offers.find(({ id }) => id === dataAt(target, "pattern")));
      },
    },
  };

  #offers: Offer[];
  #search = "";

  constructor(
    offers: Offer[],
    private readonly create: (data: NewItem) => void,
  ) {
    super();
    this.#offers = offers;
  }

  /** Those that hold every word of the search. Any whose name does come first. */
  #matches(): Offer[] {
    const words = plainWord(this.#search).split(/\s+/);
    const holds = (text: string) => words.every((word) => plainWord(text).includes(word));
    const matches = this.#offers.filter(({ name, notes, sentence }) => holds(`${name} ${notes} ${sentence}`));
    return matches.sort((a, b) => Number(holds(b.name)) - Number(holds(a.name)));
  }

  #pick(offer: Offer | undefined): void {
    if (!offer) return;
    // A second press, while the window closes, adds nothing.
    this.#offers = [];
    void this.close();
    this.create(offer.data);
  }

  protected view() {
    return { template: "sheets/patterns", context: { search: this.#search, offers: this.#matches() } };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("input");
    box?.addEventListener("input", () => {
      this.#search = box.value;
      void this.render();
    });
    box?.addEventListener("keydown", (event) => {
      // An IME's Enter only settles the word.
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#pick(this.#matches()[0]);
    });
    box?.focus();
  }
}

export async function offerPatterns(ruleset: string, blank: NewItem, create: (data: NewItem) => void): Promise<void> {
  const name = t("JINKEI.building.patterns.blank");
  const first = { id: "blank", name, notes: t("JINKEI.building.patterns.blankHint"), sentence: "", data: blank };
  const offers = [first, ...(await patternsOf(ruleset))];
  await foundry.applications.instances.get(ID)?.close({ animate: false });
  await new PatternWindow(offers, create).render({ force: true });
}
