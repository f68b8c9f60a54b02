import { localSolver } from "@hangman/session";
import { loadBank } from "../platform/banks.ts";
import { expose } from "./rpc.ts";

expose(localSolver(loadBank));
