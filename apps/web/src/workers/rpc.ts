import { InputError, type Notice, noticeOf } from "@hangman/engine";
import { type TransferHandler, transferHandlers, wrap } from "comlink";

export { expose } from "comlink";

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

// Comlink would keep only an error's message, and lose its notice.
transferHandlers.set("throw", {
  ...(transferHandlers.get("throw") as TransferHandler<{ value: unknown }, Notice>),
  serialize: ({ value }: { value: unknown }) => [noticeOf(value), []],
  deserialize(notice: Notice) {
    throw new InputError(notice);
  },
});

/** Comlink alone would wait for ever on a worker that cannot load. */
function loaded(worker: Worker): Promise<Methods> {
  const remote = wrap<{ isLoaded: undefined }>(worker);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new InputError("worker-unreachable"));
    // Any answer will do.
    remote.isLoaded.then(() => resolve(remote as unknown as Methods));
  });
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
