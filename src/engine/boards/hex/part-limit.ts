export const MAX_PARTS = 12;
