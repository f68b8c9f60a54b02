import { say, shareLines } from "@hangman/messages";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dailyAddress } from "../addresses.ts";
import { isEmbedded } from "../embed/mode.ts";
import { remember } from "../navigation.ts";
import { Link } from "../ui/link.tsx";
import { useToday } from "../ui/use-today.ts";
import { Play } from "./play.tsx";
import { ShareDaily } from "./share-daily.tsx";
import type { BoardProps } from "./view-props.ts";
import "./daily.css";

export function Daily({ view }: BoardProps): VNode {
  const text = shareLines(view).join("\n");
  const { date = "", edition = "en" } = view.daily ?? {};
  const today = useToday();
  useLayoutEffect(() => remember("puzzleDate", date), [date]);
  // The bar of a small phone has no room for the theme.
  const banner = (
    <p class="daily-banner">
      <b>{view.round.category}</b>
      {date !== today && <Link to={dailyAddress(edition, today)}>{say("daily-today")}</Link>}
    </p>
  );
  return (
    <Play view={view} caption={say("caption-daily", { date })} banner={banner}>
      {text && <p class="scorecard">{text}</p>}
      {text && <ShareDaily view={view} text={text} />}
      {!isEmbedded && (
        <Link to={`past-puzzles=${edition}`} class="button">
          {say("page-past-puzzles")}
        </Link>
      )}
    </Play>
  );
}
