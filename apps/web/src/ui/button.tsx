import type { ComponentChildren, VNode } from "preact";

interface ButtonProps {
  readonly look?: "primary" | "quiet" | "danger";
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
  /** Unlike `disabled`, this lets the button keep the focus. */
  readonly isIdle?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Button({ look, onClick, isIdle, label, children }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-disabled={isIdle}
      aria-label={label}
      onClick={() => isIdle || onClick?.()}
    >
      {children}
    </button>
  );
}
