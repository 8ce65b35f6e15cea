import { causeOf, text } from "../../engine/basics/text";
import { notify, say } from "../host/language";
import { refusal, type Reply } from "./messages";

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time. A failure is told to the GM, and does not hold up the next. */
export function enqueue(job: () => Promise<Reply | null>): Promise<Reply | null> {
  const result = queue.then(job).catch((error: unknown) => {
    const reason = text("JINKEI.relay.failed", { cause: causeOf(error) });
    console.error(error);
    notify("error", say(reason));
    return refusal(reason);
  });
  queue = result;
  return result;
}
