import { localSolver } from "@hangman/session";
import { loadBank } from "../platform/banks.ts";
import { expose } from "./channel.ts";

expose(localSolver(loadBank));
