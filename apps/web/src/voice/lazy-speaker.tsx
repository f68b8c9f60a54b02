import type { VNode } from "preact";
import { useLoaded } from "../ui/hooks.ts";
import type { SpeakerProps } from "./speaker.tsx";

/** Only a word that is spoken loads the voice. If that fails, the word gets another cue. */
export function LazySpeaker({ session }: SpeakerProps): VNode | undefined {
  const { value } = useLoaded(() =>
    import("./speaker.tsx").catch(() => session.send({ type: "unheard" })),
  );
  return value ? <value.Speaker session={session} /> : undefined;
}
