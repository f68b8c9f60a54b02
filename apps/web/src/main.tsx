import { render } from "preact";
import { App } from "./app.tsx";
import { speak, takeLanguagesFromLink } from "./platform/language.ts";
import { keepUpToDate } from "./platform/updates.ts";
import { surviveTranslation } from "./ui/page-translation.ts";
import { ignoreStrayClicks } from "./ui/stray-clicks.ts";
import "./styles/index.css";

const root = document.getElementById("app") as HTMLElement;

takeLanguagesFromLink();
speak().then(
  () => render(<App />, root),
  () => document.getElementById("unloaded")?.removeAttribute("hidden"),
);
surviveTranslation(root);
ignoreStrayClicks();
if (import.meta.env.PROD) addEventListener("load", keepUpToDate);
