import { say, twoTeams } from "@hangman/messages";
import { categoriesOnOffer, wordChoiceIn } from "@hangman/session";
import type { VNode } from "preact";
import { begin, ports } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded, useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { capitalised } from "../ui/options.ts";
import { Page, Pending, Problem } from "../ui/page.tsx";

/** One press on a theme starts a match of two teams. */
export function TeamsPage(): VNode {
  const settings = currentSettings();
  const { lang } = settings;
  const themes = useLoaded(() =>
    categoriesOnOffer(ports, { ...settings, ...wordChoiceIn({ lang }) }),
  );
  const { problem, attempt } = useSingleAttempt();
  const start = (category?: string): Promise<void> =>
    attempt(() => begin({ type: "match", words: { lang, category }, players: twoTeams() }));
  return (
    <Page title={say("teams-title")}>
      <section class="card">
        <p>{say("teams-about")}</p>
        <Problem>{problem}</Problem>
        {!themes.value && <Pending {...themes} />}
        <div class="row">
          <Button look="primary" onClick={() => start()}>
            {say("settings-any")}
          </Button>
          {themes.value?.map((theme) => (
            <Button key={theme} onClick={() => start(theme)}>
              <span lang={lang} translate={false}>
                {capitalised(theme)}
              </span>
            </Button>
          ))}
        </div>
      </section>
      <Link to="new-match" class="button">
        {say("teams-more")}
      </Link>
    </Page>
  );
}
