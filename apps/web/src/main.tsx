import { render } from "preact";
import { App } from "./app.tsx";
import { isEmbedded, isFramed } from "./embed/mode.ts";
import { speak, takeLanguagesFromLink } from "./platform/language.ts";
import { UNSENT } from "./platform/outbox-keys.ts";
import { keepUpToDate } from "./platform/updates.ts";
import { surviveTranslation } from "./ui/page-translation.ts";
import { ignoreStrayClicks } from "./ui/stray-clicks.ts";
import "./styles/index.css";

const root = document.getElementById("app") as HTMLElement;

async function sendUnsentResults(): Promise<void> {
  if (localStorage.getItem(UNSENT)) (await import("./platform/outbox.ts")).sendWaiting();
}

takeLanguagesFromLink();
const framing = isFramed && import("./embed/frame.ts").then((frame) => frame.settleInFrame());
Promise.all([speak(), framing]).then(
  () => render(<App />, root),
  () => document.getElementById("unloaded")?.removeAttribute("hidden"),
);
surviveTranslation(root);
ignoreStrayClicks();
sendUnsentResults().catch(() => undefined);
// A visitor to somebody's page has not asked for a copy of the whole site.
if (import.meta.env.PROD && !isEmbedded) addEventListener("load", keepUpToDate);
