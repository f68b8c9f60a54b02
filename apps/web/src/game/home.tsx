import type { Art, MessageId } from "@hangman/engine";
import { lastUnfinished, NO_HISTORY, readHistory } from "@hangman/journal";
import { howToTexts, say } from "@hangman/messages";
import { dailyEdition } from "@hangman/session";
import { drawAhead } from "@hangman/words";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyAddress, savedAddress } from "../addresses.ts";
import { isEmbedded } from "../embed/mode.ts";
import { MENU, navigate } from "../navigation.ts";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { ports } from "../platform/session.ts";
import { offersRooms } from "../rooms/offer.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { Link } from "../ui/link.tsx";
import { Heading, Page } from "../ui/page.tsx";
import { Menu } from "./menu.tsx";
import { Moves } from "./moves.tsx";
import { Refusal } from "./notices.tsx";
import type { ViewProps } from "./view-props.ts";

function Cover(): VNode {
  return (
    <Scene picture={pictureFor(null)} progress={{ misses: 0, maxMisses: 8, outcome: "won" }} />
  );
}

/** Fetches the next word while the player reads the menu. Any fault shows when a round is dealt. */
async function warmUp(): Promise<void> {
  const settings = ports.settings();
  if (settings.list !== undefined) return;
  await Promise.all([
    drawAhead(ports.loadBank, settings.lang, ports.random),
    ports.journal.dealtWords(),
  ]);
}

/** Only a player who has chosen a list loads what reads lists. */
function ChosenList(): VNode | undefined {
  const loaded = useLoaded(() => import("../ui/list-in-use.tsx")).value;
  return loaded && <loaded.ListInUse />;
}

/** Resume must not wait for the network. The rest is loaded only for one who has played before. */
function News(): VNode {
  const history = useLoaded(() => readHistory(ports.journal)).value ?? NO_HISTORY;
  const unfinished = lastUnfinished(history);
  const hasMore = !isEmbedded && history.rounds.length > 0;
  const more = useLoaded(async () => hasMore && import("./menu-news.tsx"), [hasMore]).value;
  return (
    <div class="menu-news">
      {unfinished && homeLink(savedAddress(unfinished), "next", "rounds-resume")}
      {more && <more.MenuNews history={history} />}
    </div>
  );
}

function homeLink(address: string, icon: IconName, name: MessageId): VNode {
  return (
    <Link to={address} class="button quiet">
      <Icon name={icon} />
      {say(name)}
    </Link>
  );
}

export function Welcome({ view }: ViewProps): VNode {
  const [, setChanges] = useState(0);
  const settings = ports.settings();
  const wordmark = [...say("home-wordmark")];
  useEffect(() => void warmUp().catch(() => undefined), [settings]);
  return (
    <main class="home">
      <Heading title={say("welcome")}>
        <span class="unseen">{say("welcome")}</span>
        <span class="greeting" aria-hidden="true" data-text={say("home-greeting")} />
        <span class="wordmark" aria-hidden="true" style={{ "--tiles": wordmark.length }}>
          {[...wordmark.entries()].map(([order, letter]) => (
            <span
              key={order}
              class={/\p{L}/u.test(letter) ? undefined : "sign"}
              data-text={letter}
              style={{ "--order": order }}
            />
          ))}
        </span>
      </Heading>
      <Cover />
      <Menu view={view} />
      <Refusal view={view} />
      {settings.list !== undefined && <ChosenList key={settings.list} />}
      <News />
      {!isEmbedded && (
        <>
          <nav aria-label={say("page-more")}>
            {offersRooms() && homeLink("join", "people", "live-join")}
            {homeLink(dailyAddress(dailyEdition(settings)), "calendar", "page-daily")}
            {homeLink("settings", "sliders", "page-settings")}
            {homeLink("more", "grid", "page-more")}
          </nav>
          <LanguagePicker onChange={() => setChanges((count) => count + 1)} />
        </>
      )}
    </main>
  );
}

/** `art` is the picture that the last game brought, if it did. */
export function HowToPlay({ view, art }: ViewProps & { readonly art: Art | null }): VNode {
  return (
    <Page title={say("how-to-play")}>
      <section class="card">
        {howToTexts(pictureFor(art)).map((text) => (
          <p key={text}>{text}</p>
        ))}
        <Moves />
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
