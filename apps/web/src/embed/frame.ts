import { isEmbedded } from "./mode.ts";
import { tellParent } from "./news.ts";
import { workInSandbox } from "./sandbox.ts";

export function settleInFrame(): void {
  workInSandbox();
  if (isEmbedded) tellParent();
}
