// A new version replaces the files that open pages still need, and so it makes them reload. Every
// tab shares this lock while it is away from the menu, and the new version waits for all of them.
const LOCK = "hangman-in-use";

const isAtMenu = (): boolean => location.hash === "";

function holdLockWhileInUse(): void {
  let release: (() => void) | undefined;
  function follow(): void {
    if (isAtMenu()) {
      release?.();
      release = undefined;
    } else if (!release) {
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      void navigator.locks.request(LOCK, { mode: "shared" }, () => released);
    }
  }
  addEventListener("popstate", follow);
  follow();
}

async function register(): Promise<void> {
  const { serviceWorker, locks } = navigator;
  let hadVersion = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadVersion) location.reload();
    hadVersion = true;
  });
  holdLockWhileInUse();

  const registration = await serviceWorker.register("./sw.js");
  function updateIfIdle(): void {
    if (!registration.waiting || !isAtMenu()) return;
    void locks
      .request(LOCK, { signal: AbortSignal.timeout(500) }, () =>
        registration.waiting?.postMessage({ type: "SKIP_WAITING" }),
      )
      .catch(() => undefined);
  }
  const watchInstalling = (): void =>
    registration.installing?.addEventListener("statechange", updateIfIdle);
  registration.addEventListener("updatefound", watchInstalling);
  addEventListener("popstate", updateIfIdle);
  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(updateIfIdle, updateIfIdle);
  });
  watchInstalling();
  updateIfIdle();
}

/** Keeps the site for offline use. Where the browser will not, the game still works online. */
export function keepUpToDate(): void {
  register().catch(() => undefined);
}
