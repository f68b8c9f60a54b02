import { say, shareLines } from "@hangman/messages";
import type { VNode } from "preact";
import { isEmbedded } from "../embed/mode.ts";
import { Link } from "../ui/link.tsx";
import { Play } from "./play.tsx";
import { ShareDaily } from "./share-daily.tsx";
import type { BoardProps } from "./view-props.ts";

export function Daily({ view }: BoardProps): VNode {
  const text = shareLines(view).join("\n");
  return (
    <Play view={view}>
      {text && <p class="scorecard">{text}</p>}
      {text && <ShareDaily view={view} text={text} />}
      {!isEmbedded && (
        <Link to={`past-puzzles=${view.daily?.edition}`} class="button">
          {say("page-past-puzzles")}
        </Link>
      )}
    </Play>
  );
}
