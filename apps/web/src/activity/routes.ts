import type { PAGES as SITE_PAGES } from "../routes.ts";

/** An activity has no page outside the game. */
export const PAGES: typeof SITE_PAGES = new Map();
