import { useCatalogue } from "@hangman/messages";
import { render } from "preact";
import coach from "~catalogues/en/coach.ftl?raw";
import game from "~catalogues/en/game.ftl?raw";
import lists from "~catalogues/en/lists.ftl?raw";
import web from "~catalogues/en/web.ftl?raw";
import words from "~catalogues/en/words.ftl?raw";
import { App } from "./app.tsx";
import { keepUpToDate } from "./platform/updates.ts";
import { ignoreStrayClicks } from "./ui/stray-clicks.ts";
import "./styles/index.css";

useCatalogue("en", [game, web, words, lists, coach]);
render(<App />, document.getElementById("app") as HTMLElement);
ignoreStrayClicks();
if (import.meta.env.PROD) addEventListener("load", keepUpToDate);
