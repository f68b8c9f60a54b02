import { currentAddress, MENU, routeOf } from "../navigation.ts";
import { offersRooms } from "../rooms/offer.ts";
import { session } from "./session.ts";

const THIS_SCRIPT = import.meta.url.slice(import.meta.url.lastIndexOf("/"));

// At the menu, or told that there is no server. Anywhere else, a reload would interrupt a round or empty a form.
const mayReload = (): boolean =>
  currentAddress() === MENU
    ? session.view().waitingFor === null
    : !offersRooms() && ["join", "host"].includes(routeOf(currentAddress()).name);

/** Asks the worker for the page that a reload would get, because its events can be missed. */
async function isOutdated(): Promise<boolean> {
  if (!navigator.serviceWorker.controller) return false;
  const page = await fetch(location.pathname).catch(() => undefined);
  if (!page?.ok) return false;
  const text = await page.text();
  const kept = new DOMParser().parseFromString(text, "text/html");
  return !text.includes(THIS_SCRIPT) || offersRooms(kept) !== offersRooms();
}

async function updateIfIdle(): Promise<void> {
  // The player may have moved on while the worker answered.
  if (mayReload() && (await isOutdated()) && mayReload()) location.reload();
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const watchInstalling = (): void =>
    registration.installing?.addEventListener("statechange", updateIfIdle);
  registration.addEventListener("updatefound", watchInstalling);
  addEventListener("popstate", updateIfIdle);
  // An installed app may stay open for weeks, so it looks again whenever it comes to the front.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(updateIfIdle, updateIfIdle);
  });
  watchInstalling();
  await updateIfIdle();
}

/** Keeps the site for offline use. Where the browser will not, the game still works online. */
export function keepUpToDate(): void {
  register().catch(() => undefined);
}
