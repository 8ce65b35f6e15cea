import { VERSION } from "../../engine/stored/version";
import { causeOf, text, type Text } from "../../engine/text";
import { notify, say, t } from "../language";
import { isReferee } from "../relay/seat";
import { named } from "./held";
import { jobs, type Job } from "./jobs";

const reported = new Set<string>();

async function attempt({ save }: Job): Promise<Text | null> {
  if (!save.ok) return save.reason;
  try {
    return (await save.value()) ? null : text("JINKEI.migration.vetoed");
  } catch (error) {
    return text("JINKEI.migration.unsaved", { cause: causeOf(error) });
  }
}

function report(faults: string[]): void {
  const { escapeHTML } = foundry.utils;
  const list = faults.map((fault) => `<li>${escapeHTML(fault)}</li>`).join("");
  void foundry.applications.api.DialogV2.prompt({
    classes: ["jk-migration"],
    window: { title: "JINKEI.migration.title" },
    position: { width: 560 },
    content: `<p>${escapeHTML(t("JINKEI.migration.left"))}</p><ul style="max-height: 50vh; overflow: auto">${list}</ul>`,
  });
}

/**
 * Saves every older document in today's version, on the referee's page. It keeps no progress of its own: each document
 * has its version, so a run that is cut short is finished by the next.
 */
export async function migrateWorld(): Promise<void> {
  const faults: string[] = [];
  let count = 0;
  for (const job of jobs()) {
    if (!isReferee()) return;
    const fault = await attempt(job);
    if (fault) faults.push(say(named(job.name, fault)));
    else count++;
  }
  if (count) notify("info", t("JINKEI.migration.done", { count, version: VERSION }));
  const fresh = faults.filter((fault) => !reported.has(fault));
  for (const fault of fresh) reported.add(fault);
  if (fresh.length) report(fresh);
}
