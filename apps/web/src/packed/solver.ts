import { localSolver } from "@hangman/session";
import { loadBank } from "../platform/banks.ts";
import { isActivity } from "../platform/build.ts";

/** In the page, because a worker cannot reach the page's banks. An activity has none. */
export const solver = localSolver(isActivity ? async () => "" : loadBank);
