import * as v from "valibot";
import { text } from "../../engine/basics/text";
import { withRulesets } from "../host/rulesets";
import { applyDrawing } from "./drawing";
import { BLOCKED, refusal, requestShape, type Reply } from "./messages";
import { enqueue } from "./queue";
import { UNWRITTEN, warn } from "./warnings";

const REMEMBERED_REPLIES = 100;

const replies = new Map<string, Promise<Reply | null>>();

/** The referee's reply to a request, which a repeat of it gets too. Null if this page stopped being the referee. */
export async function serve(message: { id: string }, sender: User): Promise<Reply | null> {
  const key = `${sender.id} ${message.id}`;
  const reply = replies.get(key) ?? carryOut(message, sender);
  replies.set(key, reply);
  for (const old of [...replies.keys()].slice(0, -REMEMBERED_REPLIES)) replies.delete(old);
  if (!(await reply)) replies.delete(key);
  return reply;
}

async function carryOut(message: unknown, sender: User): Promise<Reply | null> {
  const { success, output: request, issues } = v.safeParse(requestShape, message);
  if (!success) {
    const [issue] = issues;
    return refusal(text("JINKEI.relay.malformed", { field: v.getDotPath(issue) ?? "", cause: issue.message }));
  }
  if (request.kind === "drawing") return applyDrawing(request, sender);
  if (request.kind === "check")
    return enqueue(async () => (await withRulesets(import("./checks"))).refereeCheck(request, sender));
  const reply = await enqueue(async () =>
    request.kind === "outside"
      ? (await withRulesets(import("./outside"))).refereeOutside(request, sender)
      : (await import("./referee")).referee(request, sender),
  );
  return reply && !sender.isGM ? forPlayer(reply) : reply;
}

/** The values that were not written may be a hidden unit's, so they are named on this page and not to the player. */
function forPlayer(reply: Reply): Reply {
  if (reply.ok) {
    warn(reply.warnings);
    const warnings = reply.warnings?.filter(({ key }) => key !== UNWRITTEN);
    return { ok: true, ...(warnings?.length && { warnings }) };
  }
  if (reply.reason.key !== BLOCKED) return reply;
  warn([reply.reason]);
  return refusal(text("JINKEI.relay.blocked"));
}
