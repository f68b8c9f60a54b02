import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Icon } from "../ui/icon.tsx";

function toggle(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}

/** It shows on a wide screen, unless a frame forbids it. */
export function FullScreen(): VNode | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="button quiet full-screen" onClick={toggle}>
      <Icon name="expand" />
      {say("controls-full-screen")}
    </button>
  );
}
