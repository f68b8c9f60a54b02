import { lastUnfinished, readHistory } from "@hangman/journal";
import { say } from "@hangman/messages";
import { wordsFor } from "@hangman/session";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { savedAddress } from "../addresses.ts";
import { MENU, navigate } from "../navigation.ts";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { ports } from "../platform/session.ts";
import { offersRooms } from "../rooms/offer.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { ListInUse } from "../ui/list-in-use.tsx";
import { Heading, Page } from "../ui/page.tsx";
import { Menu } from "./menu.tsx";
import { Refusal } from "./notices.tsx";
import type { ViewProps } from "./view-props.ts";

function Cover(): VNode {
  const picture = pictureFor(null);
  // The snowman shows only as far as there have been misses.
  const misses = picture === "snowman" ? 1 : 0;
  return <Scene picture={picture} progress={{ misses, maxMisses: misses || 8, outcome: "won" }} />;
}

/** Fetches the words while the player reads the menu. Any fault shows when a round is dealt. */
async function warmUp(): Promise<void> {
  const settings = ports.settings();
  if (settings.list !== undefined) return;
  await Promise.all([wordsFor(ports, settings), ports.journal.dealtWords()]);
}

function homeLink(address: string, icon: IconName, name: string): VNode {
  return (
    <Link to={address} class="button quiet">
      <Icon name={icon} />
      {say(name)}
    </Link>
  );
}

export function Welcome({ view }: ViewProps): VNode {
  const unfinished = useLoaded(async () => lastUnfinished(await readHistory(ports.journal))).value;
  useEffect(() => void warmUp().catch(() => undefined), []);
  return (
    <main class="home">
      <Heading title={say("welcome")}>
        <span class="unseen">{say("welcome")}</span>
        <span class="greeting" aria-hidden="true" data-text={say("home-greeting")} />
        <span class="wordmark" aria-hidden="true">
          {[...[...say("home-wordmark")].entries()].map(([order, letter]) => (
            <span key={order} data-text={letter} style={{ "--order": order }} />
          ))}
        </span>
      </Heading>
      <Cover />
      <Menu view={view} />
      <Refusal view={view} />
      <ListInUse />
      <nav aria-label={say("page-more")}>
        {offersRooms() && homeLink("join", "people", "live-join")}
        {unfinished && homeLink(savedAddress(unfinished), "repeat", "rounds-resume")}
        {homeLink("daily", "calendar", "page-daily")}
        {homeLink("settings", "sliders", "page-settings")}
        {homeLink("more", "grid", "page-more")}
      </nav>
    </main>
  );
}

const KEYS = [
  ["a–z", "howto-key-letter"],
  ["=", "howto-key-answer"],
  ["?", "howto-key-help"],
  ["!", "howto-key-give-up"],
] as const;

export function HowToPlay({ view }: ViewProps): VNode {
  return (
    <Page title={say("how-to-play")}>
      <section class="card">
        <p>{say("rules-goal")}</p>
        <p>{say("rules-play")}</p>
        <dl class="shortcuts">
          {KEYS.map(([key, effect]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{say(effect)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Refusal view={view} />
      <Menu view={view} />
    </Page>
  );
}

export function Goodbye(): VNode {
  return (
    <main class="home">
      <Heading title={say("bye")} />
      <Cover />
      <p>{say("home-thanks")}</p>
      <Button look="primary" onClick={() => navigate(MENU)}>
        {say("home-return")}
      </Button>
    </main>
  );
}
