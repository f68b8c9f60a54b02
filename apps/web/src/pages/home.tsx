import { readHistory } from "@hangman/journal";
import { Dealer, TEXTS } from "@hangman/session";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { resumeAddress } from "../game/address.ts";
import { dealOptions } from "../game/deal-options.ts";
import { Menu } from "../game/menu.tsx";
import { MENU, navigate } from "../navigation.ts";
import { pictureFor, Scene } from "../pictures/scene.tsx";
import { currentSession } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { Heading, Page } from "../ui/page.tsx";

function Cover(): VNode {
  const picture = pictureFor(null);
  // The snowman shows only as far as there have been misses.
  const misses = picture === "snowman" ? 1 : 0;
  return <Scene picture={picture} progress={{ misses, maxMisses: misses || 8, outcome: "won" }} />;
}

/** Fetches the words while the player reads the menu. Any fault shows when a round is dealt. */
async function warmUp(): Promise<void> {
  const settings = currentSettings();
  if (settings.list !== undefined) return;
  const session = currentSession();
  await Promise.all([
    new Dealer(session, await dealOptions(settings)).pool(),
    session.dealtWords(),
  ]);
}

async function unfinishedRound(): Promise<string | undefined> {
  const { rounds } = await readHistory(currentSession().ports.journal);
  return rounds.find(({ outcome }) => outcome === "unfinished")?.id;
}

function Welcome(): VNode {
  const unfinished = useLoaded(unfinishedRound).value;
  const [, greeting, name = ""] = /^(.*) (\S+)$/.exec(TEXTS.welcome) ?? [];
  useEffect(() => void warmUp().catch(() => undefined), []);
  return (
    <main class="home">
      <Heading title={TEXTS.welcome}>
        <span class="unseen">{TEXTS.welcome}</span>
        <span class="greeting" aria-hidden="true" data-text={greeting} />
        <span class="wordmark" aria-hidden="true">
          {[...[...name].entries()].map(([order, letter]) => (
            <span key={order} data-text={letter} style={{ "--order": order }} />
          ))}
        </span>
      </Heading>
      <Cover />
      <Menu />
      <nav aria-label="More">
        {unfinished && (
          <Link to={resumeAddress(unfinished)} class="button quiet">
            <Icon name="repeat" />
            Resume
          </Link>
        )}
        <Link to="daily" class="button quiet">
          <Icon name="calendar" />
          Daily puzzle
        </Link>
        <Link to="settings" class="button quiet">
          <Icon name="sliders" />
          Settings
        </Link>
        <Link to="more" class="button quiet">
          <Icon name="grid" />
          More
        </Link>
      </nav>
    </main>
  );
}

const KEYS = [
  ["a–z", "Guess a letter."],
  ["=", "Guess the whole answer. A wrong one costs a chance."],
  ["?", "Show the clue, and after that get advice."],
  ["!", "Give up and see the word."],
] as const;

function HowToPlay(): VNode {
  return (
    <Page title={TEXTS.howTo}>
      <section class="card">
        {TEXTS.rules.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <dl class="shortcuts">
          {KEYS.map(([key, effect]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Menu />
    </Page>
  );
}

function Goodbye(): VNode {
  return (
    <main class="home">
      <Heading title={TEXTS.bye} />
      <Cover />
      <p>Thanks for playing. You can close this page now.</p>
      <Button look="primary" onClick={() => navigate(MENU)}>
        Back to the menu
      </Button>
    </main>
  );
}

/** The screens between rounds. The machine says which one it is. */
export function Home(): VNode {
  const { screen } = currentSession().view;
  if (screen === "howto") return <HowToPlay />;
  return screen === "goodbye" ? <Goodbye /> : <Welcome />;
}
