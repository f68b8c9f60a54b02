import { makeCode, parseCode } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../navigation.ts";
import { currentSettings } from "../platform/settings.ts";
import { CueNote } from "../settings/cue-note.tsx";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Form, Select, TextField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { alphabetOptions } from "../ui/options.ts";
import { Page, Problem } from "../ui/page.tsx";
import { ChallengeLink } from "./challenge-link.tsx";
import { useDraftedRules } from "./drafted-rules.ts";

function MakeChallenge(): VNode {
  const [lang, setLang] = useState(() => currentSettings().lang);
  const [rules, changeRules] = useDraftedRules("challenge rules");
  const [code, setCode] = useState<string>();
  const { problem, attempt } = useAttempt();
  function make(word: string, clue: string): void {
    const entries = [{ text: word, clue, category: null }];
    setCode(makeCode({ entries, title: null, isList: false, lang, rules }));
  }
  return (
    <>
      <Form
        onSubmit={(text) => attempt(() => make(text("word"), text("clue")))}
        onEdit={() => setCode(undefined)}
      >
        <h2>{say("send-heading")}</h2>
        <TextField label={say("send-word")} name="word" lang={lang} />
        <TextField label={say("send-clue")} name="clue" lang={lang} />
        <Select
          label={say("field-language")}
          value={lang}
          options={alphabetOptions(lang)}
          onChange={setLang}
        />
        <RuleFields place="challenge" values={rules} onChange={changeRules} />
        <CueNote rules={rules} />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("send-make")}</Button>
      </Form>
      {code && <ChallengeLink code={code} takesFocus />}
    </>
  );
}

function EnterCode(): VNode {
  const { problem, attempt } = useAttempt();
  // Making the code again turns a whole link, or a code that mail has wrapped, into a tidy one.
  const open = (typed: string): void => navigate(`play=${makeCode(parseCode(typed))}`);
  return (
    <Form onSubmit={(text) => attempt(() => open(text("code")))}>
      <h2>{say("send-received")}</h2>
      <TextField label={say("send-received-code")} name="code" />
      <Problem>{problem}</Problem>
      <Button>{say("send-received-play")}</Button>
    </Form>
  );
}

export function ChallengePage(): VNode {
  return (
    <Page title={say("page-challenge")}>
      <EnterCode />
      <MakeChallenge />
    </Page>
  );
}
