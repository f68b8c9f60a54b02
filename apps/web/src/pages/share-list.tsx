import { makeCode } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { DownloadList } from "../lists/download-list.tsx";
import { useDraft } from "../platform/drafts.ts";
import { openList, type SavedList } from "../platform/list-store.ts";
import { ChallengeLink } from "../ui/challenge-link.tsx";
import { DEFAULT_RULES, RuleFields } from "../ui/challenge-rules.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Page, type PageProps, Pending, Problem } from "../ui/page.tsx";

function Sharing({ id, title, entries, lang, strictAccents, givesArticles }: SavedList): VNode {
  const [rules, setRules] = useDraft(`share-list ${id}`, DEFAULT_RULES);
  const { value: code, problem } = useLoaded(
    async () =>
      makeCode({ entries, title, isList: true, lang, strictAccents, givesArticles, ...rules }),
    [rules],
  );
  return (
    <>
      <section class="card">
        <h2>{title}</h2>
        <p>{say("send-list-about")}</p>
        <RuleFields rules={rules} onChange={setRules} />
        <Problem>{problem}</Problem>
      </section>
      {code && <ChallengeLink code={code} title={title} />}
      <section class="card">
        <p>{say("send-list-file")}</p>
        <DownloadList title={title} entries={entries} />
      </section>
      <section class="card">
        <p>{say("send-list-results")}</p>
        <Link to="class-report" class="button">
          {say("page-class-report")}
        </Link>
      </section>
    </>
  );
}

export function ShareListPage({ argument }: PageProps): VNode {
  const { value: list, problem } = useLoaded(() => openList(argument));
  return (
    <Page title={say("page-share-list")}>
      {list ? <Sharing {...list} /> : <Pending problem={problem} />}
    </Page>
  );
}
