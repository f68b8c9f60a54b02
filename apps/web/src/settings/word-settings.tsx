import { say } from "@hangman/messages";
import { lengthsOnOffer, type Settings, wordsFor } from "@hangman/session";
import type { VNode } from "preact";
import { ports } from "../platform/session.ts";
import { Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { numberOptions } from "../ui/options.ts";
import { Pending } from "../ui/page.tsx";
import type { SectionProps } from "./section-props.ts";
import { orAny, WordFields, wordInputs } from "./word-fields.tsx";

async function countWords(settings: Settings): Promise<number> {
  return (await wordsFor(ports, settings)).pool.length;
}

export function WordSettings({ settings, change }: SectionProps): VNode {
  const { shortest, longest } = settings;
  const lengths =
    useLoaded(() => lengthsOnOffer(ports, settings), wordInputs(settings)).value ?? [];
  const count = useLoaded(() => countWords(settings), [settings]);
  const lengthOptions = orAny(numberOptions(lengths));
  return (
    <section class="card">
      <h2>{say("settings-words")}</h2>
      <WordFields label={say("settings-source")} settings={settings} onChange={(it) => change(it)}>
        <Select
          label={say("settings-shortest")}
          value={shortest}
          options={lengthOptions}
          onChange={(shortest) =>
            change({ shortest, longest: longest && Math.max(longest, shortest ?? longest) })
          }
        />
        <Select
          label={say("settings-longest")}
          value={longest}
          options={lengthOptions}
          onChange={(longest) =>
            change({ longest, shortest: shortest && Math.min(shortest, longest ?? shortest) })
          }
        />
      </WordFields>
      {count.problem && <Pending problem={count.problem} />}
      <div class="row spread">
        <small role="status">
          {count.value && say("settings-word-count", { count: count.value })}
        </small>
        <Link to="lists">{say("settings-add-list")}</Link>
      </div>
    </section>
  );
}
