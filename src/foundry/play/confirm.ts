import { t } from "../language";

/** Asks a yes-or-no question. The paragraphs are plain text. */
export async function confirm(title: string, paragraphs: string[], yes: string): Promise<boolean> {
  const content = paragraphs.map((paragraph) => `<p>${foundry.utils.escapeHTML(paragraph)}</p>`).join("");
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["jinkei", "jk-dialog"],
    window: { title },
    content,
    yes: { label: t(yes) },
    no: { label: t("JINKEI.dialog.cancel") },
  });
  return answer === true;
}
