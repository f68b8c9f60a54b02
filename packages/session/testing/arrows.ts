import { getStateNodes } from "xstate/graph";

export const nameOf = ({ source, target, eventType, guard }) =>
  `${source.id} → ${target?.[0].id ?? "itself"} on ${eventType || "always"} [${guard?.type ?? guard?.name ?? guard ?? ""}]`;

export function arrowsOf(chart) {
  return getStateNodes(chart).flatMap((state) =>
    [...state.transitions.values(), state.always ?? []].flat(),
  );
}

/** An inspector that notes each arrow which an actor takes. */
export function walker() {
  const walked = new Set();
  const inspect = (event) => {
    for (const arrow of event._transitions ?? []) walked.add(arrow);
  };
  return { walked, inspect };
}
