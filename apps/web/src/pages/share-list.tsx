import { makeCode } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openList } from "../platform/list-store.ts";
import type { PageProps } from "../routes.ts";
import { ChallengeLink } from "../ui/challenge-link.tsx";
import { DEFAULT_RULES, RuleFields } from "../ui/challenge-rules.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Page, Pending } from "../ui/page.tsx";

export function ShareListPage({ argument }: PageProps): VNode {
  const [rules, setRules] = useState(DEFAULT_RULES);
  const { value: shared, problem } = useLoaded(async () => {
    const { title, entries, lang } = await openList(argument);
    return { title, code: makeCode({ entries, title, isList: true, lang, ...rules }) };
  }, [rules]);
  return (
    <Page title={say("page-share-list")}>
      {shared ? (
        <>
          <section class="card">
            <h2>{shared.title}</h2>
            <p>{say("send-list-about")}</p>
            <RuleFields rules={rules} onChange={setRules} />
          </section>
          <ChallengeLink code={shared.code} />
        </>
      ) : (
        <Pending problem={problem} />
      )}
    </Page>
  );
}
