const PAINT_EVERY_MS = 30;

let paintedAt = 0;

/** A timer would do too, but crawls while the tab is in the background. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** Awaited in a long job, it lets the browser paint now and then, after `show` has had its say. */
export async function breathe(show?: () => void): Promise<void> {
  if (performance.now() - paintedAt < PAINT_EVERY_MS) return;
  show?.();
  await nextTask();
  paintedAt = performance.now();
}
