import { makeCode } from "@hangman/challenge";
import { pickRules } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { ChallengeLink } from "../challenge/challenge-link.tsx";
import { useDraftedRules } from "../challenge/drafted-rules.ts";
import { DownloadList } from "../lists/download-list.tsx";
import { allLists, openList, type SavedList } from "../platform/list-store.ts";
import { RuleFields } from "../settings/rule-fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Page, type PageProps, Pending, Problem } from "../ui/page.tsx";

function ToClassReport(): VNode {
  return (
    <section class="card">
      <p>{say("send-list-results")}</p>
      <Link to="class-report" class="button">
        {say("page-class-report")}
      </Link>
    </section>
  );
}

function Sharing({ id, title, entries, lang, ...list }: SavedList): VNode {
  const [drafted, changeRules] = useDraftedRules(`share-list ${id}`);
  const rules = { ...drafted, ...pickRules(list, "list") };
  const { value: code, problem } = useLoaded(
    async () => makeCode({ entries, title, isList: true, lang, rules }),
    [JSON.stringify(rules)],
  );
  return (
    <>
      <section class="card">
        <h2 translate={false}>{title}</h2>
        <p>{say("send-list-about")}</p>
        <RuleFields place="challenge" besides="list" values={drafted} onChange={changeRules} />
        <Problem>{problem}</Problem>
      </section>
      {code && <ChallengeLink code={code} title={title} />}
      <ToClassReport />
      <section class="card">
        <p>{say("send-list-file")}</p>
        <DownloadList title={title} entries={entries} />
      </section>
    </>
  );
}

function ShareList({ id }: { readonly id: string }): VNode {
  const { value: list, problem } = useLoaded(() => openList(id));
  return (
    <Page title={say("page-share-list")}>
      {list ? <Sharing {...list} /> : <Pending problem={problem} />}
    </Page>
  );
}

function ChooseList(): VNode {
  const lists = useLoaded(allLists).value ?? [];
  return (
    <Page title={say("homework-set")}>
      <section class="card">
        <p>{say("homework-choose")}</p>
        {lists.map(({ id, title }) => (
          <Link key={id} to={`share-list=${id}`} class="button primary">
            <span translate={false}>{title}</span>
          </Link>
        ))}
        <Link to="lists" class="button">
          {say("new-list-heading")}
        </Link>
      </section>
      <ToClassReport />
    </Page>
  );
}

/** `#share-list=ID` makes that list's link, and plain `#share-list` asks which list. */
export function ShareListPage({ argument }: PageProps): VNode {
  return argument ? <ShareList id={argument} /> : <ChooseList />;
}
