import { say } from "@hangman/messages";
import type { ClassName } from "../platform/class-store.ts";

export const className = ({ name }: ClassName): string => name || say("class-unnamed");
