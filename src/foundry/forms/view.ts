import { confirm } from "../host/confirm";
import { t } from "../host/language";
import { template } from "../host/system";

const PARTIALS = [
  "field",
  "title",
  "pool",
  "rows",
  "section",
  "conditions",
  "counters",
  "lingering",
  "active-effects",
  "notes",
  "stat",
  "statuses",
  "marks",
  "tabs",
  "changes",
  "ticks",
  "classes",
];

let loading: Promise<unknown> | undefined;

const LONGEST_PRESS = 600;

/** Pressing a button saves the field that was being typed in. Redrawing then could move the button before its release. */
async function pressEnded(root: HTMLElement | null): Promise<void> {
  const deadline = Date.now() + LONGEST_PRESS;
  while (root?.querySelector(":is(button, .jk-field-switch):active") && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** `root` is the window's element, which is null before its first render. */
export async function renderView(root: HTMLElement | null, name: string, context: object): Promise<string> {
  await pressEnded(root);
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const paths = PARTIALS.map((partial) => [`jinkei-${partial}`, template(`sheets/parts/${partial}`)]);
  await (loading ??= loadTemplates(Object.fromEntries(paths)));
  return renderTemplate(template(name), { ...context });
}

export interface View {
  template: string;
  context: object;
}

export function pickImage(current: string, callback: (path: string) => void): void {
  void new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

export const confirmDeletion = (name: string): Promise<boolean> =>
  confirm("JINKEI.sheet.delete", [t("JINKEI.sheet.confirmDelete", { name })], "JINKEI.sheet.delete");
