import { InputError, type Notice, noticeOf } from "@hangman/engine";
import { expose as answer, type TransferHandler, transferHandlers } from "comlink";

export { wrap } from "comlink";

// Comlink would keep only an error's message, and lose its notice.
transferHandlers.set("throw", {
  ...(transferHandlers.get("throw") as TransferHandler<{ value: unknown }, Notice>),
  serialize: ({ value }: { value: unknown }) => [noticeOf(value), []],
  deserialize(notice: Notice) {
    throw new InputError(notice);
  },
});

export function expose(api: object): void {
  answer(api);
  postMessage("loaded");
}
