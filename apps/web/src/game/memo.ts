import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/**
 * A component that is drawn again only when a prop changes, as a guess changes little of a round.
 * Preact's own comes with `preact/compat`, which changes how every input behaves.
 */
export function memo<Props extends object>(
  Component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return (props) => useMemo(() => h(Component, props), Object.values(props));
}
