import { currentAddress, MENU } from "../navigation.ts";
import { session } from "./session.ts";

const THIS_SCRIPT = import.meta.url.slice(import.meta.url.lastIndexOf("/"));

// Anywhere else, a reload would interrupt a round or empty a form.
const isAtMenu = (): boolean => currentAddress() === MENU && session.view().waitingFor === null;

/** Asks the worker for the page that a reload would get, because its events can be missed. */
async function isOutdated(): Promise<boolean> {
  if (!navigator.serviceWorker.controller) return false;
  const page = await fetch(location.pathname).catch(() => undefined);
  return page?.ok === true && !(await page.text()).includes(THIS_SCRIPT);
}

async function updateAtMenu(): Promise<void> {
  // The player may have moved on while the worker answered.
  if (isAtMenu() && (await isOutdated()) && isAtMenu()) location.reload();
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const watchInstalling = (): void =>
    registration.installing?.addEventListener("statechange", updateAtMenu);
  registration.addEventListener("updatefound", watchInstalling);
  addEventListener("popstate", updateAtMenu);
  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(updateAtMenu, updateAtMenu);
  });
  watchInstalling();
  await updateAtMenu();
}

/** Keeps the site for offline use. Where the browser will not, the game still works online. */
export function keepUpToDate(): void {
  register().catch(() => undefined);
}
