import { SYSTEM } from "../../host/system";

/*
 * A placeholder stands for an ability that the library lacks. It is a reminder, or a feat that the rule set has built in.
 * Its flag holds what it was made from, which tells whether anyone has changed it since.
 */

const FLAG = "placeholder";

/** An update that takes the flag off. */
export const NO_PLACEHOLDER = { flags: { [SYSTEM]: { [FLAG]: "" } } };

export const placeholderFlag = (system: object, counted: string[] = []) => ({
  [FLAG]: JSON.stringify({ system, counted }),
});

export const flagOf = (item: Item): unknown => foundry.utils.getProperty(item.flags, `${SYSTEM}.${FLAG}`);

/** A quick test. It may have been built on since. */
export const wasPlaceholder = (item: Item): boolean => !!flagOf(item);
