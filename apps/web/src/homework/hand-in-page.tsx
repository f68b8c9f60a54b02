import { destinationOf, findResults } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { marked, Named } from "../match/names.tsx";
import { serverSite } from "../rooms/seats.ts";
import { Page, type PageProps, ProblemPage } from "../ui/page.tsx";
import { IntoBox } from "./ways.tsx";

/** `#hand-in=BOX/CODE` is the link that the terminal app prints for a homework with a box. */
export function HandInPage({ argument }: PageProps): VNode {
  const [box = "", code = ""] = argument.split("/");
  const result = useMemo(() => [...findResults(code)][0]?.result, [code]);
  const to = destinationOf(`${serverSite()}boxes/${box}`);
  const title = say("hand-in-heading");
  if (!to || typeof result !== "object")
    return <ProblemPage title={title} problem={say("hand-in-bad-link")} />;
  const name = result.match.context.players[0] || say("no-name");
  return (
    <Page title={title}>
      <section class="card">
        <h2>
          <Named>{say("hand-in-whose", { name: marked(name) })}</Named>
        </h2>
        <IntoBox id={result.attempt} code={code} to={to} />
      </section>
    </Page>
  );
}
