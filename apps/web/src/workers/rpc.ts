import { InputError } from "@hangman/engine";

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** Comlink alone would wait for ever on a worker that cannot load. */
async function loaded(worker: Worker): Promise<Methods> {
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = () => reject(new InputError("worker-unreachable"));
  });
  // Only now, as a browser may never try again an import that failed offline.
  return (await import("./channel.ts")).wrap(worker) as unknown as Methods;
}

/** Stands in for a worker's API. The first call starts the worker, or tries it again. */
export function connect<Api extends object>(start: () => Worker): Api {
  let running: Promise<Methods> | undefined;
  async function call(method: string, ...args: unknown[]): Promise<unknown> {
    running ??= loaded(start()).catch((error) => {
      running = undefined;
      throw error;
    });
    return (await running)[method]?.(...args);
  }
  return new Proxy({} as Api, { get: (_, method: string) => call.bind(null, method) });
}
