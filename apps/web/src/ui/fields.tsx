import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

/** Keeps the browser from offering, correcting or remembering what is typed. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  // In lower case Preact would set the element's boolean property, to which "off" is true.
  autoCorrect: "off",
  writingsuggestions: "false",
  spellcheck: false,
} as const;

const PLAIN = { type: "text" } as const;
// Browsers offer to save a password in spite of "off". Chromium does not if it is a one-time code.
const SECRET = { type: "password", autocomplete: "one-time-code" } as const;

interface TextFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly name: string;
  readonly defaultValue?: string;
  readonly placeholder?: string;
  readonly lang?: string;
  /** Only a password field keeps a word out of suggestions and of a screen reader's echo. */
  readonly isSecret?: boolean;
}

export function TextField({ label, hint, isSecret, ...input }: TextFieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        aria-describedby={hint && `${id}-hint`}
        {...VERBATIM}
        {...(isSecret ? SECRET : PLAIN)}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export type Option<Value> = readonly [value: Value, name: string];

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  /** What to call the value when it is not among the options. */
  readonly absentName?: string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>(props: SelectProps<Value>): VNode {
  const { label, value, options, absentName, onChange } = props;
  const id = useId();
  // A saved value stays in view even when it is not on offer, so that it can be changed.
  const isOffered = options.some(([offered]) => offered === value);
  const all = isOffered ? options : [...options, [value, absentName ?? String(value)] as const];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value ?? "")}
        onInput={({ currentTarget }) => onChange(all[currentTarget.selectedIndex]?.[0] as Value)}
      >
        {all.map(([option, name]) => (
          <option key={String(option)} value={String(option ?? "")}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FormProps {
  /** `text` gives what was typed in the field of that name. */
  readonly onSubmit: (text: (name: string) => string) => unknown;
  readonly onEdit?: () => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, onEdit, children }: FormProps): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement);
    onSubmit((name) => String(values.get(name) ?? ""));
  }
  return (
    <form class="card" autocomplete="off" onSubmit={submit} onInput={onEdit}>
      {children}
    </form>
  );
}
