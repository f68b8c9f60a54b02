import { InputError, type Notice, noticeOf } from "@hangman/engine";

interface Request {
  readonly method: string;
  readonly args: unknown[];
}

type Reply = { readonly value: unknown } | { readonly error: Notice };

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** In a worker: answers the page's calls. */
export function expose(api: object): void {
  addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Request>) => {
    try {
      port?.postMessage({ value: await (api as Methods)[data.method]?.(...data.args) });
    } catch (error) {
      port?.postMessage({ error: noticeOf(error) });
    }
  });
}

/** In the page: stands in for a worker's API. The worker starts with the first call. */
export function connect<Api extends object>(start: () => Worker): Api {
  let running: Worker | undefined;

  function call(request: Request): Promise<unknown> {
    running ??= start();
    const worker = running;
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      // Without this, a worker that cannot load would leave its caller waiting for ever.
      function fail(): void {
        worker.terminate();
        if (running === worker) running = undefined;
        reject(new InputError("worker-unreachable"));
      }
      worker.addEventListener("error", fail);
      port1.onmessage = ({ data }: MessageEvent<Reply>): void => {
        worker.removeEventListener("error", fail);
        port1.close();
        if ("error" in data) reject(new InputError(data.error.code, data.error.values));
        else resolve(data.value);
      };
      worker.postMessage(request, [port2]);
    });
  }

  return new Proxy({} as Api, {
    get:
      (_target, method: string) =>
      (...args: unknown[]) =>
        call({ method, args }),
  });
}
