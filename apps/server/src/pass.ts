import { createHash } from "node:crypto";
import { HOST, type Room } from "@hangman/engine";

/** It makes a link too long to guess, so that no limit on guessing need keep a link's holder out. */
export const passOf = ({ context }: Room): string =>
  createHash("sha256").update(`${context.seats[HOST]?.key}`).digest("hex").slice(0, 8);
