import { fingerprint } from "@hangman/engine";
import { postToBox } from "./boxes.ts";
import { HANDED_IN, UNSENT } from "./outbox-keys.ts";
import { currentSettings } from "./settings.ts";

const RETRY_MS = 15_000;
const MOST_KEPT = 200;
/** The box is gone or full, or the result is too long for it. */
const REFUSALS = [404, 413, 507];

/** A result on its way to a box. */
export interface Parcel {
  /** Its match. With a corrected name, it takes the place of the one before. */
  readonly id: string;
  readonly box: string;
  readonly code: string;
}

/** One that is `unkept` waits only for as long as this page is open. */
export type Delivery = "sending" | "arrived" | "waiting" | "unkept" | "refused";

interface Lists {
  [UNSENT]: Parcel[];
  /** The ids of matches, and the marks of the parcels that have arrived. */
  [HANDED_IN]: string[];
}

/** For where saving is off or blocked. */
const unkept: Partial<Lists> = {};
const underWay = new Map<string, "sending" | "refused">();
let retry: number | undefined;

/** Says `change` whenever a delivery may have. */
export const outbox = new EventTarget();
const announce = (): void => void outbox.dispatchEvent(new Event("change"));

const markOf = ({ box, code }: Parcel): string => fingerprint(box + code);

function stored<Key extends keyof Lists>(key: Key): Lists[Key] {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

const read = <Key extends keyof Lists>(key: Key): Lists[Key] => unkept[key] ?? stored(key);

function write<Key extends keyof Lists>(key: Key, list: Lists[Key]): void {
  unkept[key] = list;
  try {
    if (list.length === 0) localStorage.removeItem(key);
    else if (currentSettings().saves)
      localStorage.setItem(key, JSON.stringify(list.slice(-MOST_KEPT)));
    else return;
    delete unkept[key];
  } catch {
    // The copy in memory will have to do.
  }
}

export const isHandedIn = (id: string): boolean => read(HANDED_IN).includes(id);

export function noteHandedIn(id: string): void {
  if (!isHandedIn(id)) write(HANDED_IN, [...read(HANDED_IN), id]);
}

/** Null until it is handed in. */
export function deliveryOf(parcel: Parcel): Delivery | null {
  const mark = markOf(parcel);
  if (isHandedIn(mark)) return "arrived";
  if (!read(UNSENT).some((other) => markOf(other) === mark)) return null;
  return underWay.get(mark) ?? (unkept[UNSENT] ? "unkept" : "waiting");
}

async function send(parcel: Parcel): Promise<void> {
  const mark = markOf(parcel);
  const { status, body } = await postToBox<{ arrived?: boolean }>(parcel.box, parcel.code);
  underWay.delete(mark);
  if (body?.arrived) {
    noteHandedIn(mark);
    const others = read(UNSENT).filter((other) => markOf(other) !== mark);
    write(UNSENT, others);
  } else if (REFUSALS.includes(status)) {
    // It stays for the next visit, since the teacher may open the box again.
    underWay.set(mark, "refused");
  } else {
    clearTimeout(retry);
    retry = window.setTimeout(sendWaiting, RETRY_MS);
  }
  announce();
}

export function sendWaiting(): void {
  for (const parcel of read(UNSENT)) if (!underWay.has(markOf(parcel))) void send(parcel);
}

/** It is stored first, so that closing the page cannot lose it. */
export function handIn(parcel: Parcel): void {
  if (["sending", "arrived"].includes(deliveryOf(parcel) ?? "")) return;
  write(UNSENT, [...read(UNSENT).filter(({ id }) => id !== parcel.id), parcel]);
  noteHandedIn(parcel.id);
  underWay.set(markOf(parcel), "sending");
  announce();
  void send(parcel);
}

export function eraseOutbox(): void {
  write(UNSENT, []);
  write(HANDED_IN, []);
}

addEventListener("online", sendWaiting);
// Another tab may have sent it.
addEventListener("storage", announce);
