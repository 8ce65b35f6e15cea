/** Between the parts of a one-line summary. */
export const SEPARATOR = " · ";
