import type { VNode } from "preact";
import { useLoaded } from "../ui/hooks.ts";
import type { SpeakerProps } from "./speaker.tsx";

/** Only a word that is spoken loads the voice. If that fails, the word gets another cue. */
export function LazySpeaker(props: SpeakerProps): VNode | undefined {
  const { value } = useLoaded(() =>
    import("./speaker.tsx").catch(() => props.session.send({ type: "unheard" })),
  );
  return value ? <value.Speaker {...props} /> : undefined;
}
