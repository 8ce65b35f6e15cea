export async function buildPacks(_systemDir: string): Promise<void> {}
