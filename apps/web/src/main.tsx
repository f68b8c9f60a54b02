import { render } from "preact";
import { App } from "./app.tsx";
import { keepUpToDate } from "./platform/updates.ts";
import "./styles/index.css";

render(<App />, document.getElementById("app") as HTMLElement);
if (import.meta.env.PROD) addEventListener("load", keepUpToDate);
