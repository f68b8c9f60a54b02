import { excerpt, InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Invocation } from "../arguments/invocation.ts";
import { print, printJson, warn } from "../line/output.ts";
import { openListsAndSettings } from "../storage/lists-and-settings.ts";
import { table } from "../text/layout.ts";

export async function lists({ options: { json, remove } }: Invocation): Promise<void> {
  const own = await openListsAndSettings((problem) => warn(say(problem)));
  if (remove !== undefined) {
    const list = await own.find(remove);
    if (!list) throw new InputError("no-kept-list", { title: excerpt(remove) });
    own.remove(list.id);
    if (!json) return print(say("kept-list-removed", { title: list.title }));
  }
  const kept = (await own.lists()).map(({ entries, ...list }) => ({
    ...list,
    count: entries.length,
  }));
  if (json) printJson(kept);
  else if (kept.length === 0) print(say("no-kept-lists"));
  else
    print(
      table(
        kept.map(({ title, lang, count }) => [title, lang, say("kept-list-size", { count })]),
        40,
      ),
    );
}
