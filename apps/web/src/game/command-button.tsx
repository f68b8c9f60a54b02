import type { Command } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";

interface CommandButtonProps {
  readonly command: Command;
  readonly look?: "primary" | "quiet";
  readonly children: ComponentChildren;
}

export function CommandButton({ command, look, children }: CommandButtonProps): VNode {
  return (
    <Button look={look} onClick={() => session.send(command)}>
      {children}
    </Button>
  );
}
