import { type Notice, notice, noticeOf } from "@hangman/engine";
import { say } from "@hangman/messages";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isFramed } from "../embed/mode.ts";

/** A fault of storage is worded to follow a colon, and an empty answer for the terminal's `=`. */
function standingAlone(problem: Notice): Notice {
  if (problem.code === "empty-answer") return notice("controls-answer-empty");
  return problem.code === "storage-fault" ? notice("storage-refused", problem.values) : problem;
}

export const problemOf = (error: unknown): Notice => standingAlone(noticeOf(error));

export const problemText = (problem: Notice): string => say(standingAlone(problem));

/** Neither part is set until the first answer comes. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Runs `load` again when the inputs change, and keeps the last answer until the new one comes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Loaded<Value> {
  const [{ value, problem }, setLoaded] = useState<{ value?: Value; problem?: Notice }>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error) => isCurrent && setLoaded({ problem: problemOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return { value, problem: problem && say(problem) };
}

/** Gives a ref whose element takes the focus when it appears, and again when `turn` changes. */
export function useFocus<Target extends HTMLElement>(turn?: unknown): { current: Target | null } {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    // A frame that took the focus would scroll the page to itself.
    if (!isFramed || document.hasFocus()) ref.current?.focus();
  }, [turn]);
  return ref;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === say("welcome") ? title : say("page-title", { title });
  }, [title]);
}

export interface Attempt {
  /** Why the last action failed. */
  readonly problem?: string;
  readonly attempt: (action: () => unknown) => Promise<void>;
}

export function useAttempt(): Attempt {
  const [problem, setProblem] = useState<Notice>();
  async function attempt(action: () => unknown): Promise<void> {
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      setProblem(problemOf(error));
    }
  }
  return { problem: problem && say(problem), attempt };
}

/** For an action that a second tap must not start again while it runs. */
export function useSingleAttempt(): Attempt {
  const { problem, attempt } = useAttempt();
  const isRunning = useRef(false);
  async function once(action: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    await attempt(action);
    isRunning.current = false;
  }
  return { problem, attempt: once };
}
