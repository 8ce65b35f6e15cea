import { causeOf, text, type Text } from "../../../engine/basics/text";
import { VERSION, versionOf } from "../../../engine/stored/version";
import { notify, say, t } from "../../host/language";
import { renderHtml } from "../../host/templates";
import { wake } from "../../state/fight/in-use";
import { putInPieces } from "../../state/scene/store";
import { withName } from "../../state/versions/held";
import { isOfOtherVersion, jobs, type Job } from "./jobs";

interface Fault {
  name: string;
  fault: Text;
}

const reported = new Set<string>();

async function attempt({ save }: Job): Promise<Text | null> {
  if (!save.ok) return save.reason;
  try {
    return (await save.value()) ? null : text("JINKEI.migration.vetoed");
  } catch (error) {
    return text("JINKEI.migration.unsaved", { cause: causeOf(error) });
  }
}

/** One cause often blocks a whole world, so each is given once, above the names of its documents. */
async function report(faults: Fault[]): Promise<void> {
  const namesByCause = new Map<string, string[]>();
  for (const { name, fault } of faults) {
    const cause = say(fault);
    const names = namesByCause.get(cause) ?? [];
    names.push(name);
    namesByCause.set(cause, names);
  }
  const causes = [...namesByCause].map(([cause, names]) => ({ cause, names }));
  await foundry.applications.api.DialogV2.prompt({
    classes: ["jinkei", "jk-dialog", "jk-migration"],
    window: { title: "JINKEI.migration.title" },
    content: await renderHtml("dialogs/migration", { causes }),
    ok: { label: "JINKEI.migration.close" },
  });
}

/**
 * Saves every older document in today's version, for as long as `mayWrite` holds. It keeps no progress of its own:
 * each document has its version, so a run that is cut short is finished by the next. Then it puts whole boards in pieces.
 */
export async function migrateWorld(mayWrite: () => boolean): Promise<void> {
  await wake(...game.combats.filter(isOfOtherVersion));
  const fresh: Fault[] = [];
  let count = 0;
  for (const job of jobs()) {
    if (!mayWrite()) return;
    const fault = await attempt(job);
    if (!fault) count++;
    else if (!reported.has(say(withName(job.name, fault)))) fresh.push({ name: say(job.name), fault });
  }
  if (count) notify("info", t("JINKEI.migration.done", { count, version: VERSION }));
  for (const { name, fault } of fresh) reported.add(say(withName(name, fault)));
  if (fresh.length) void report(fresh);
  // Nobody is told if one of these fails, since its first stroke does the same.
  const current = game.scenes.filter((scene) => versionOf(scene.flags.jinkei?.layout) === VERSION);
  if (mayWrite()) await Promise.allSettled(current.map(putInPieces));
}
