import { isActivity } from "../platform/build.ts";

/** A frame shares its history and the focus with the page around it, and with its other frames. */
export const isFramed = window !== parent;

/** `?embed` asks for the game alone, and an activity is no more than that. */
export const isEmbedded = isActivity || new URLSearchParams(location.search).has("embed");

/** A page that embeds one thing to play wants no way to the menu, from which none leads back. */
export const hasMenu = !isActivity && (!isEmbedded || location.hash === "");
