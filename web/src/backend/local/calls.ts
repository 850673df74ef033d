import { passingRefusal, Refusal } from "../refusal";
import { type Link, newId } from "./link";
import type { Call } from "./messages";

export const interrupted = () => passingRefusal("Another tab took over the game just then. Try again.");

/** The engine's answer: JSON, nothing, or a file with its name. */
export interface Answered {
  text: string;
  fileName: string;
}

/** Resolves to nothing if the engine's run ends before it has answered. */
async function attempt(link: Link, call: Call): Promise<Answered | undefined> {
  await link.reach();
  const [id, run] = [newId(), link.run.peek()];
  let unsubscribe = () => {};
  try {
    return await new Promise((resolve, reject) => {
      link.listeners.set(id, (answer) => ("refusal" in answer ? reject(new Refusal(answer.refusal)) : resolve(answer)));
      unsubscribe = link.run.subscribe((now) => (now === undefined || now !== run) && resolve(undefined));
      link.post({ id, call });
    });
  } finally {
    link.listeners.delete(id);
    unsubscribe();
  }
}

const mostAttempts = 3;

/** Asks the engine, and asks the next one if it is replaced meanwhile, unless the call must not be made twice. Throws a Refusal. */
export async function ask(link: Link, call: Call, { once = false } = {}): Promise<Answered> {
  for (let left = once ? 1 : mostAttempts; left > 0; left--) {
    const answered = await attempt(link, call);
    if (answered) return answered;
    if (link.failure.peek()) throw new Refusal({ code: "internal", message: link.failure.peek() });
  }
  throw interrupted();
}
