import { median, pairedRatio, type Samples } from "./samples.ts";

export interface Row {
  readonly what: string;
  readonly baseline?: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

export const count = (number: number): string => number.toLocaleString("en");

export function duration(ms: number): string {
  if (ms < 10) return `${ms.toFixed(2)} ms`;
  return ms < 2000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Times against those taken beside them. Without a limit the row is only reported. */
export function ratioRow(what: string, times: Samples, baseline: Samples, limit?: number): Row {
  const ratio = pairedRatio(times, baseline);
  return {
    what,
    baseline: duration(median(baseline)),
    measured: `${duration(median(times))}, ${ratio.toFixed(2)}×`,
    ...(limit !== undefined && { target: `≤ ${limit}×`, met: ratio <= limit }),
  };
}

export function amountRow(what: string, amount: number, unit: string, limit?: number): Row {
  return {
    what,
    measured: `${count(Math.round(amount))} ${unit}`,
    ...(limit !== undefined && { target: `≤ ${limit} ${unit}`, met: amount <= limit }),
  };
}

export function markdownTable(rows: readonly Row[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const verdict = (met?: boolean): string => (met === undefined ? "" : met ? "yes" : "**no**");
  return [
    line(["What", "Baseline", "Measured", "Target", "Met"]),
    "|---|---|---|---|---|",
    ...rows.map(({ what, baseline = "", measured, target = "", met }) =>
      line([what, baseline, measured, target, verdict(met)]),
    ),
  ].join("\n");
}
