import type { Logs, Store } from "./store.ts";

const CHECK_MS = 5_000;
const SWEEP_MS = 60_000;

/** Hears once when saving begins to fail, and with null when it works again. */
export type HealthListener = (fault: Error | null) => void;

/** The same store, swept and checked from time to time. Its check also fails after a failed append. */
export function tended(store: Store, onHealth: HealthListener): Store {
  const kinds: Logs[] = [];
  let isFailing = false;
  let refused: { readonly fault: Error; readonly until: number } | undefined;

  function note(fault: Error | null): void {
    if (isFailing !== (fault !== null)) onHealth(fault);
    isFailing = fault !== null;
  }
  function fail(fault: Error): never {
    note(fault);
    throw fault;
  }
  async function check(): Promise<void> {
    await store.check().catch((fault) => {
      // The check sees this fault, so it will also see its end.
      refused = undefined;
      fail(fault);
    });
    if (refused && performance.now() < refused.until) throw refused.fault;
    note(null);
  }
  const sweep = (logs: Logs): void => void logs.sweep().catch(() => {});
  const timers = [
    setInterval(() => check().catch(() => {}), CHECK_MS).unref(),
    setInterval(() => kinds.forEach(sweep), SWEEP_MS).unref(),
  ];

  return {
    isShared: store.isShared,
    logs(kind) {
      const logs = store.logs(kind);
      kinds.push(logs);
      sweep(logs);
      return {
        ...logs,
        append: (...args) =>
          logs.append(...args).catch((fault) => {
            refused = { fault, until: performance.now() + CHECK_MS };
            fail(fault);
          }),
      };
    },
    check,
    close() {
      timers.forEach(clearInterval);
      return store.close();
    },
  };
}
