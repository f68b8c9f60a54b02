import type { MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { isPacked } from "../platform/build.ts";
import { offersRooms } from "../rooms/offer.ts";
import { Credits } from "../ui/credits.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { Page } from "../ui/page.tsx";
import "./more.css";

type PageLink = readonly [address: string, icon: IconName, name: MessageId, about: MessageId];

const withRooms = (link: PageLink): PageLink[] => (offersRooms() ? [link] : []);

/** What a player or a teacher comes back for is first. */
const SECTIONS: readonly [heading: MessageId, links: PageLink[]][] = [
  [
    "more-your-rounds",
    [
      ["statistics", "chart", "page-statistics", "page-statistics-about"],
      ["practice", "repeat", "page-practice", "page-practice-about"],
      ["history", "clock", "page-history", "page-history-about"],
    ],
  ],
  [
    "more-for-teachers",
    [
      ["lists", "list", "page-lists", "page-lists-about"],
      ["share-list", "pen", "homework-set", "homework-about"],
      ["class-report", "clipboard", "page-class-report", "page-class-report-about"],
      ...withRooms(["host", "flag", "live-host", "live-host-about"]),
    ],
  ],
  [
    "more-together",
    [
      ...withRooms(["join", "people", "live-join", "live-join-about"]),
      ["teams", "people", "teams-title", "teams-about"],
      ["new-match", "trophy", "match", "page-new-match-about"],
      ["challenge", "send", "page-challenge", "page-challenge-about"],
      ["duel", "people", "page-duel", "page-duel-about"],
    ],
  ],
  [
    "more-to-play",
    [
      ["past-puzzles", "calendar", "page-past-puzzles", "page-past-puzzles-about"],
      ["guess", "robot", "page-guess", "page-guess-about"],
      ["solve", "search", "page-solve", "page-solve-about"],
    ],
  ],
  ["data-device", [["data", "box", "page-data", "page-data-about"]]],
];

export function MorePage(): VNode {
  return (
    <Page title={say("page-more")}>
      {SECTIONS.map(([heading, links]) => (
        <section key={heading} class="page-links">
          <h2>{say(heading)}</h2>
          {links.map(([address, icon, name, about]) => (
            <Link key={address} to={address} class="page-link">
              <Icon name={icon} />
              {say(name)} <small>{say(about)}</small>
            </Link>
          ))}
        </section>
      ))}
      {!isPacked && (
        <a class="button" href="./hangman.html" download="hangman.html">
          {say("activity-whole-game")}
        </a>
      )}
      <Credits />
    </Page>
  );
}
