import { siteUrl } from "../navigation.ts";

/** What it takes to come back to a room. */
export interface Seat {
  /** The page that opens it. A host and a player can so share a browser. */
  readonly role: "host" | "join";
  readonly code: string;
  readonly token: string;
  readonly name?: string;
}

type Kept = Seat & { readonly site: string; readonly at: number };

const KEY = "hangman-seats";
const KEPT_MS = 12 * 3_600_000;
/** The tab's own seats come first. The browser's are for when the tab has been closed. */
const STORES = ["sessionStorage", "localStorage"] as const;
type Store = (typeof STORES)[number];

function read(store: Store): Kept[] {
  try {
    const seats: Kept[] = JSON.parse(window[store].getItem(KEY) ?? "[]");
    return seats.filter(({ at }) => Date.now() - at < KEPT_MS);
  } catch {
    return [];
  }
}

/** False if neither store would take it. */
function change(edit: (seats: Kept[]) => Kept[], stores: readonly Store[] = STORES): boolean {
  function write(store: Store): boolean {
    try {
      const seats = edit(read(store));
      if (seats.length > 0) window[store].setItem(KEY, JSON.stringify(seats));
      else window[store].removeItem(KEY);
      return true;
    } catch {
      return false;
    }
  }
  return stores.map(write).includes(true);
}

const without = (seats: Kept[], { token }: Seat): Kept[] =>
  seats.filter((seat) => seat.token !== token);

/** The latest first. */
export function keptSeats(stores: readonly Store[] = STORES): Seat[] {
  const seats = stores.flatMap(read).filter(({ site }) => site === serverSite());
  return seats.filter((seat) => seat === seats.find(({ token }) => token === seat.token));
}

export function keepSeat(seat: Seat, stores: readonly Store[] = STORES): boolean {
  const kept = { ...seat, site: serverSite(), at: Date.now() };
  return change((seats) => [kept, ...without(seats, seat)], stores);
}

/** It is offered under "Who is playing?", and not opened by itself. */
export const keepAside = (seat: Seat): void => void keepSeat(seat, ["localStorage"]);

export const forgetSeat = (seat: Seat): void => void change((seats) => without(seats, seat));

/** Those that somebody sits in, in this tab. Any other may be a classmate's, on a shared tablet. */
export const seatsInUse = (): Seat[] => keptSeats(["sessionStorage"]);

export const standUp = (seat: Seat): void =>
  void change((seats) => without(seats, seat), ["sessionStorage"]);

export const eraseSeats = (): void => void change(() => []);

/** The page's own folder, which a proxy may have put under any path. */
export const serverSite = (): string => new URL(".", siteUrl()).href;

/** Unlike `randomUUID`, this works over plain HTTP. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
