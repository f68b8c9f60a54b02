import type { VNode } from "preact";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { Page } from "../ui/page.tsx";

type Door = readonly [address: string, icon: IconName, name: string, about: string];

const SECTIONS: Readonly<Record<string, readonly Door[]>> = {
  "Play together": [
    ["challenge", "send", "Challenge", "Send a word as a link, or play a code"],
    ["duel", "people", "Duel", "Two players take turns on one device"],
  ],
  "More to play": [
    ["lists", "list", "Your word lists", "Paste or drop your own words"],
    ["practice", "repeat", "Practice", "The words that beat you come back"],
    ["past-puzzles", "calendar", "Past puzzles", "The daily word of any date"],
    ["guess", "robot", "The computer guesses", "You think of the word"],
    ["solve", "search", "Solve a pattern", "The best letter for any position"],
  ],
  "Your rounds": [
    ["statistics", "chart", "Statistics", "Wins, streaks and misses"],
    ["history", "clock", "History", "Resume a round, or review it with the coach"],
    ["data", "box", "Saved data", "Export, import or erase"],
  ],
};

export function MorePage(): VNode {
  return (
    <Page title="More">
      {Object.entries(SECTIONS).map(([heading, doors]) => (
        <section key={heading} class="doors">
          <h2>{heading}</h2>
          {doors.map(([address, icon, name, about]) => (
            <Link key={address} to={address} class="door">
              <Icon name={icon} />
              {name} <small>{about}</small>
            </Link>
          ))}
        </section>
      ))}
      <small class="centred">
        <a href="./NOTICE.txt">Credits and licences</a>
      </small>
    </Page>
  );
}
