import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../ui/icon.tsx";

interface GoOnProps {
  readonly isSign: boolean;
  readonly children: ComponentChildren;
}

/** What is on the button that leads on: its name, or a large arrow for a player who cannot read. */
export function GoOn({ isSign, children }: GoOnProps): VNode {
  if (!isSign) return <>{children}</>;
  return (
    <span class="go-on">
      <Icon name="arrow" />
      <span class="unseen">{children}</span>
    </span>
  );
}
