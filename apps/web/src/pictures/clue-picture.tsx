import { emojiIn } from "@hangman/engine";
import type { VNode } from "preact";

export function CluePicture({ picture }: { readonly picture: string }): VNode {
  const emoji = emojiIn(picture);
  return (
    <p class="clue-picture" style={{ "--count": emoji.length }}>
      {emoji.join("")}
    </p>
  );
}
