/** Calling functions between a page and its worker, in both directions. */

/** @typedef {(name: string, ...args: unknown[]) => Promise<any>} Call */

/**
 * Let the other side call `offered`, and answer a function that calls what it offers.
 * @param {Pick<Worker, "postMessage" | "addEventListener">} port
 * @param {Record<string, (...args: any[]) => unknown>} offered
 * @returns {Call}
 */
export function connect(port, offered) {
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;
  /** @type {Error | undefined} */
  let broken;
  port.addEventListener("message", async ({ data: { id, name, args, result, error } }) => {
    if (name) {
      try {
        port.postMessage({ id, result: await offered[name]?.(...args) });
      } catch (thrown) {
        port.postMessage({ id, error: thrown instanceof Error ? thrown.message : String(thrown) });
      }
      return;
    }
    if (error === undefined) waiting.get(id)?.resolve(result);
    else waiting.get(id)?.reject(new Error(error));
    waiting.delete(id);
  });
  port.addEventListener("error", ({ message }) => {
    broken = new Error(message);
    for (const { reject } of waiting.values()) reject(broken);
  });
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      if (broken) throw broken;
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, args });
    });
}
