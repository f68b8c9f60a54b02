import type { VNode } from "preact";

interface ReadOnlyFieldProps {
  readonly label: string;
  readonly value: string;
}

/** Selects its text when it gets the focus, ready to be copied. */
export function ReadOnlyField({ label, value }: ReadOnlyFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input readOnly value={value} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}
