/** The update that removes one key of an object. v13 and v14 spell it differently. */
export function deletion(path: string, key: string): Record<string, unknown> {
  // The types describe v13, which has no operators.
  const { operators } = foundry.data as { operators?: { ForcedDeletion: new () => object } };
  return operators ? { [`${path}.${key}`]: new operators.ForcedDeletion() } : { [`${path}.-=${key}`]: null };
}
