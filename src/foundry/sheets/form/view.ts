import { t } from "../../language";
import { template } from "../../system";

const PARTIALS = ["field", "title", "pool", "rows", "section", "counters", "lingering", "notes"];

let loading: Promise<unknown> | undefined;

export async function renderView(name: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const paths = PARTIALS.map((partial) => [`jinkei-${partial}`, template(`sheets/parts/${partial}`)]);
  await (loading ??= loadTemplates(Object.fromEntries(paths)));
  return renderTemplate(template(name), { ...context });
}

export function pickImage(current: string, callback: (path: string) => void): void {
  void new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const question = foundry.utils.escapeHTML(t("JINKEI.sheet.confirmDelete", { name }));
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "JINKEI.sheet.delete" },
    content: `<p>${question}</p>`,
  });
  return answer === true;
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** Between the parts of a one-line summary. */
export const SEPARATOR = " · ";
