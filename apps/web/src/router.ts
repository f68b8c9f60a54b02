import { type MessageId, type Notice, notice } from "@hangman/engine";
import type { Command, View } from "@hangman/session";
import { addressOf, requestFor, SETTING } from "./addresses.ts";
import { currentAddress, recall, routeOf, writeAddress } from "./navigation.ts";
import { loadAllMessages, speak } from "./platform/language.ts";
import { session, untilOpened } from "./platform/session.ts";
import { PAGES, type PageComponent } from "./routes.ts";

export type Showing =
  | { readonly kind: "game"; readonly view: View }
  | { readonly kind: "page"; readonly Page: PageComponent; readonly argument: string }
  | { readonly kind: "opening"; readonly title: MessageId }
  | {
      readonly kind: "problem";
      readonly title: MessageId;
      readonly problem: Notice;
      /** What could not be opened. */
      readonly command?: Command;
    };

const UNLOADED: Showing = {
  kind: "problem",
  title: "page-unloaded",
  problem: notice("page-unreachable"),
};

/** A change within one kind of address, such as "Play again", adds no history entry. */
function mirror(view: View, isInPlace: boolean): void {
  const current = currentAddress();
  const address = addressOf(view, current);
  if (address === current) return;
  const [from, to] = [routeOf(current).name, routeOf(address).name];
  writeAddress(address, isInPlace || from === to || PAGES.has(from) ? "in place" : "new entry");
}

/** An address that the player opens becomes a command. After that the address mirrors the view. */
export function startRouter(show: (showing: Showing, visit: number) => void): void {
  let visit = 0;
  let shown: Showing["kind"] = "opening";
  let gameAddress: string | undefined;
  /** Going back to it leaves the review for that very screen, which may not be saved. */
  let reviewedFrom: string | undefined;
  /** The session loads parts of itself, and does not know a lost connection from any other fault. */
  let hasLostScript = false;

  function present(showing: Showing, isInPlace = true): void {
    shown = showing.kind;
    if (showing.kind === "game") mirror(showing.view, isInPlace);
    gameAddress = showing.kind === "game" ? currentAddress() : undefined;
    show(showing, visit);
  }

  async function openPage(load: () => Promise<PageComponent>, argument: string): Promise<Showing> {
    session.send({ type: "menu" });
    try {
      const [Page] = await Promise.all([load(), loadAllMessages(), untilOpened()]);
      return { kind: "page", Page, argument };
    } catch {
      return UNLOADED;
    }
  }

  async function openGame(address: string, isReturn: boolean): Promise<Showing> {
    const { command, title } = requestFor(routeOf(address));
    // `#daily` is today's, but a reload after midnight must not swap the puzzle that was up.
    const isReload = visit === 1 && command.type === "daily";
    const wanted = isReload
      ? { ...command, date: command.date ?? recall<string>("puzzleDate") }
      : command;
    if (command.type === "review") reviewedFrom = gameAddress;
    else if (!isReturn) session.send({ type: "menu" });
    session.send(isReturn ? { type: "back" } : wanted);
    if (address.endsWith(SETTING)) session.send({ type: "next" });
    if (session.view().waitingFor === "words") present({ kind: "opening", title });
    const { feedback } = await untilOpened();
    if (feedback?.code === "unforeseen" && hasLostScript) return UNLOADED;
    if (feedback?.kind === "failed") return { kind: "problem", title, problem: feedback, command };
    return { kind: "game", view: session.view() };
  }

  async function follow(): Promise<void> {
    const address = currentAddress();
    const { name, argument } = routeOf(address);
    const [turn, load, isReturn] = [++visit, PAGES.get(name), address === reviewedFrom];
    shown = "opening";
    reviewedFrom = undefined;
    const showing = await (load ? openPage(load, argument) : openGame(address, isReturn));
    // An import, or another tab, may have changed the language.
    await speak().catch(() => undefined);
    if (turn === visit) present(showing);
  }

  session.subscribe((view) => {
    // The view that follows a save comes at once, and drawing both would slow every key.
    if (view.waitingFor === "journal") return;
    const hasLeftPage = shown === "page" && view.screen !== "menu";
    if (shown === "game" || hasLeftPage) present({ kind: "game", view }, false);
  });
  addEventListener("vite:preloadError", () => {
    hasLostScript = true;
  });
  addEventListener("popstate", follow);
  void follow();
}
