import { render } from "preact";
import { App } from "./app.tsx";
import { keepUpToDate } from "./platform/updates.ts";
import { ignoreStrayClicks } from "./ui/stray-clicks.ts";
import "./styles/index.css";

render(<App />, document.getElementById("app") as HTMLElement);
ignoreStrayClicks();
if (import.meta.env.PROD) addEventListener("load", keepUpToDate);
