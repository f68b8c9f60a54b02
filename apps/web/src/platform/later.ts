import { loadAllMessages } from "./language.ts";

/** Loads a screen that is no part of the first load, with the messages and styles that such share. */
export async function withTheRest<Screen>(loading: Promise<Screen>): Promise<Screen> {
  const [screen] = await Promise.all([loading, loadAllMessages(), import("../styles/later.css")]);
  return screen;
}
