import type { Duel } from "@hangman/session";

/** An address is a fragment, `name` or `name=argument`, so any static host can serve it. */
export interface Route {
  readonly name: string;
  readonly argument: string;
}

/** What the browser keeps with a history entry, so that a reload or a step back finds it again. */
export interface Visit {
  /** The address of the entry before this one, if that was ours. */
  readonly from?: string;
  readonly roundId?: string;
  readonly duel?: Duel;
}

export const MENU = "";

const currentAddress = (): string => location.hash.slice(1);

export function urlOf(address: string): string {
  return address === MENU ? location.pathname + location.search : `#${address}`;
}

/** The address of the site itself, for links that are sent to others. */
export function siteUrl(): string {
  return location.origin + location.pathname;
}

export function currentRoute(): Route {
  const [name = "", ...rest] = currentAddress().split("=");
  return { name, argument: rest.join("=") };
}

export function currentVisit(): Visit {
  return history.state ?? {};
}

/** Changes the present history entry without leaving the page. */
export function remember(changes: Visit, address = currentAddress()): void {
  history.replaceState({ ...currentVisit(), ...changes }, "", urlOf(address));
}

/** Going to where we came from is a step back, so that the history does not pile up. */
export function navigate(address: string): void {
  if (currentVisit().from === address) {
    history.back();
    return;
  }
  history.pushState({ from: currentAddress() }, "", urlOf(address));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes on in place of this page, so that the back button skips it. */
export function replace(address: string, visit: Visit = {}): void {
  history.replaceState({ ...visit, from: currentVisit().from }, "", urlOf(address));
  dispatchEvent(new PopStateEvent("popstate"));
}
