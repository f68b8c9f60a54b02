export const DAY_MS = 86_400_000;

/**
 * Turns a stored time into one to sort by. Nothing was played after `today`, the player's local
 * date: a later time came from a wrong clock, and would stay the newest for good. It sorts first.
 */
export function sortKeyAsOf(today?: string): (time: string) => string {
  const midnight = today && new Date(`${today}T23:59:59.999`).toISOString();
  return (time) => (midnight && time > midnight ? `-${time}` : time);
}

export function compare(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}
