import * as v from "valibot";
import type { Account } from "../../engine/battle/veil";
import { accountShape, RECORD_VERSION } from "../battle/record";

const { fields } = foundry.data;
const words = () => new fields.StringField({ required: true, blank: true, initial: "" });

const schema = () => ({
  /** Both are empty for a roll made outside a fight. */
  combat: words(),
  scene: words(),
  /** Versioned JSON of what the action did. Each viewer's card is drawn from it. */
  account: words(),
  undone: new fields.BooleanField({ required: true, initial: false }),
});

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(RECORD_VERSION), account: accountShape }),
);

export const storeAccount = (account: Account): string => JSON.stringify({ version: RECORD_VERSION, account });

export class ActionMessageModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage> {
  static override defineSchema = schema;

  read(): Account | null {
    const result = v.safeParse(stored, this.account);
    // The shape checks what drawing a card depends on. The rest of it is as the referee wrote it.
    return result.success ? (result.output.account as unknown as Account) : null;
  }
}
