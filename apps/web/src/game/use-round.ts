import type { RoundView } from "@hangman/engine";
import type { Deal, Feedback, Session } from "@hangman/session";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentRoute, currentVisit, remember } from "../navigation.ts";
import { currentSession } from "../platform/session.ts";
import { messageOf } from "../ui/hooks.ts";

// A move that takes longer than this is waiting for the solver, and the player is told so.
const PATIENCE_MS = 300;

export interface Message {
  readonly kind: Feedback["kind"] | "waiting";
  readonly text: string;
}

export interface Table {
  readonly id: string;
  readonly round: RoundView;
  readonly message?: Message;
  /** Why the round is not being saved. */
  readonly notice?: string;
}

export interface RoundSource {
  /** A saved round to open instead of dealing one. */
  readonly savedId?: string;
  readonly deal: (session: Session) => Promise<Deal>;
}

export interface RoundHandle {
  readonly table?: Table;
  readonly problem?: string;
  readonly play: (typed: string) => Promise<void>;
  readonly dealAgain: () => Promise<void>;
}

/** Opens the round that this history entry had, or else deals one, and follows it move by move. */
export function useRound({ savedId, deal }: RoundSource): RoundHandle {
  const [session] = useState(currentSession);
  const [table, setTable] = useState<Table>();
  const [problem, setProblem] = useState<string>();
  const hasLeft = useRef(false);
  const isDealing = useRef(false);

  function show(message?: Message): void {
    const { roundId: id, view } = session;
    const { round } = view;
    if (id === null || round === null) return;
    const notice = session.takeNotice();
    setTable((old) => ({
      id,
      round,
      message,
      notice: notice ?? (old?.id === id ? old.notice : undefined),
    }));
  }

  async function resume(id: string): Promise<boolean> {
    if (savedId === undefined) return session.resume(id).catch(() => false);
    if (await session.resume(id)) return true;
    throw new Error("That round is not saved in this browser.");
  }

  async function open(id?: string): Promise<void> {
    if (isDealing.current) return;
    isDealing.current = true;
    try {
      if (id === undefined || !(await resume(id))) {
        const dealt = await deal(session);
        if (hasLeft.current) return;
        await session.start(dealt);
      }
      const { roundId } = session;
      if (hasLeft.current || roundId === null) return;
      remember({ roundId }, currentRoute().name === "round" ? `round=${roundId}` : undefined);
      show();
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      isDealing.current = false;
    }
  }

  async function play(typed: string): Promise<void> {
    // On a slow phone, a stroke that is still being drawn would hold up the answer to this key.
    // It is finished with that answer and not now, which would cost a frame of its own.
    const drawing = document.getAnimations();
    for (const animation of drawing) animation.pause();
    const timer = setTimeout(() => show({ kind: "waiting", text: "Thinking…" }), PATIENCE_MS);
    try {
      show(await session.play(typed));
    } catch (error) {
      show({ kind: "refused", text: messageOf(error) });
    } finally {
      clearTimeout(timer);
      for (const animation of drawing) animation.finish();
    }
  }

  useLayoutEffect(() => {
    const leave = (): void => {
      hasLeft.current = true;
    };
    addEventListener("popstate", leave);
    void open(savedId ?? currentVisit().roundId);
    return () => removeEventListener("popstate", leave);
  }, []);

  return { table, problem, play, dealAgain: () => open() };
}
