// A worker could reach neither the page's banks nor, in WebKit, a file that the player has picked.
// So the build makes each `new Worker` an `import`, and its module runs in the page.

type Methods = Record<string, (...args: unknown[]) => unknown>;

const exposed: Methods[] = [];

export function expose(api: Methods): void {
  exposed.push(api);
}

export function connect<Api extends object>(load: () => Promise<unknown>): Api {
  let loaded: Promise<Methods | undefined> | undefined;
  async function call(method: string, ...args: unknown[]): Promise<unknown> {
    loaded ??= load().then(() => exposed.shift());
    return (await loaded)?.[method]?.(...args);
  }
  return new Proxy({} as Api, { get: (_, method: string) => call.bind(null, method) });
}
