const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window drawn from templates. The cast drops the mixin's typed context, which none of ours needs. */
export const Window = HandlebarsApplicationMixin(ApplicationV2) as typeof ApplicationV2<object>;

/** A whole number as typed, in half- or full-width digits, or null. */
export function wholeNumber(typed: string, min: number, max: number): number | null {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー]/, "-");
  const number = /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
  return number >= min && number <= max ? number : null;
}

/** The Enter that confirms IME text must not also submit the form. Safari marks it only by its key code. */
export function guardComposition(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
}
