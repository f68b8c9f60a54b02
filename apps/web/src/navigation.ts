import { isFramed } from "./embed/mode.ts";
import { isActivity } from "./platform/build.ts";

/** An address is a fragment, `name` or `name=argument`, so any static host can serve it. */
export interface Route {
  readonly name: string;
  readonly argument: string;
}

export const MENU = "";

let home = MENU;

/** Opens this wherever the menu is asked for. */
export function startAt(address: string): void {
  home = address;
}

export const currentAddress = (): string => location.hash.slice(1) || home;

export function routeOf(address: string): Route {
  const [name = "", ...rest] = address.split("=");
  return { name, argument: rest.join("=") };
}

export function urlOf(address: string): string {
  return address === MENU ? location.pathname + location.search : `#${address}`;
}

/** The address of the site itself, for links that are sent to others. */
export function siteUrl(): string {
  return location.origin + location.pathname;
}

/** A file's address leads nowhere for anybody else, and an activity's to no page but the game. */
export const hasSite = !isActivity && location.protocol.startsWith("http");

/** The address of the history entry before this one, if that was ours. */
export function previousAddress(): string | undefined {
  return history.state?.from;
}

/** Changes the address bar, and opens nothing. */
export function writeAddress(address: string, entry: "new entry" | "in place"): void {
  const { from, before } = history.state ?? {};
  if (entry === "in place") history.replaceState({ from, before }, "", urlOf(address));
  else {
    remember("scrollY", scrollY);
    const state = { from: currentAddress() };
    // Frames share one history, so each stays in its one entry, which holds those before it.
    if (isFramed) history.replaceState({ ...state, before: history.state }, "", urlOf(address));
    else history.pushState(state, "", urlOf(address));
  }
}

/** Keeps a figure with this history entry, for when the player comes back to it. */
export function remember(name: string, figure?: number | string): void {
  history.replaceState({ ...history.state, [name]: figure }, "");
}

export const recall = <Figure = number>(name: string): Figure | undefined => history.state?.[name];

/** Going to where we came from is a step back, so that the history does not pile up. */
export function navigate(address: string): void {
  if (previousAddress() !== address) writeAddress(address, "new entry");
  else if (isFramed) history.replaceState(history.state.before, "", urlOf(address));
  else {
    history.back();
    return;
  }
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes on in place of this page, so that the back button skips it. */
export function replace(address: string): void {
  writeAddress(address, "in place");
  dispatchEvent(new PopStateEvent("popstate"));
}
