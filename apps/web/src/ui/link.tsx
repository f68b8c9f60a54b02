import type { ComponentChildren, VNode } from "preact";
import { navigate, urlOf } from "../navigation.ts";

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Link({ to, label, children, ...rest }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (wantsNewTab) return;
    event.preventDefault();
    navigate(to);
  }
  return (
    <a href={urlOf(to)} aria-label={label} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
