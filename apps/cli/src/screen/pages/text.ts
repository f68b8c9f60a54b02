import { centred, wrap } from "../../text/layout.ts";
import type { Page } from "../drawing/frame.ts";
export function textLayouts(linesFor: (width: number) => readonly string[]): Page["layouts"] {
  return ({ width }) => [
    centred(
      linesFor(width).flatMap((line) => wrap(line, width)),
      width,
    ),
  ];
}
