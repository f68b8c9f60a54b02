import { type Entry, fingerprint, type Rules } from "@hangman/engine";
import { say } from "@hangman/messages";
import { BANK_MATCH_WORDS, NO_FILTERS, type Plan, planFrom } from "@hangman/session";
import { useList } from "../lists/use-list.ts";
import { useDraft } from "../platform/drafts.ts";
import { currentSettings } from "../platform/settings.ts";

interface Planning {
  readonly plan: Plan;
  readonly onChange: (changes: Partial<Plan>) => void;
  readonly entries?: readonly Entry[];
  readonly usualCount: string;
  /** The plan lacks its list's rules so far, and must not be changed or started. */
  readonly isLoading: boolean;
}

/** For `PlanFields`. A plan outlives its page and a reload, until the settings change. */
export function usePlan(name: string, listId?: string, own: Rules = {}): Planning {
  const settings = { ...currentSettings(), ...(listId && { ...NO_FILTERS, list: listId }) };
  const key = `${name} plan ${fingerprint(JSON.stringify(settings))}`;
  const [draft, setDraft] = useDraft<Plan | undefined>(key, undefined);
  const source = (draft ?? settings).list;
  const { value: list, problem } = useList(source);
  const plan = draft ?? { ...planFrom(settings, list), ...own };
  return {
    plan,
    onChange: (changes) => setDraft({ ...plan, ...changes }),
    entries: list?.entries,
    usualCount: source || plan.survival ? say("setup-all-words") : String(BANK_MATCH_WORDS),
    isLoading: !draft && source !== undefined && !list && !problem,
  };
}
