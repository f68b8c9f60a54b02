export type Samples = readonly number[];

export function percentile(samples: Samples, share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

export const median = (samples: Samples): number => percentile(samples, 0.5);

/** Each sample is divided by the one from its own turn, so that a busy spell slows both alike. */
export function pairedRatio(samples: Samples, baseline: Samples): number {
  return median(samples.map((sample, turn) => sample / (baseline[turn] ?? Number.NaN)));
}

/** Takes every measure once a turn, in alternating order, after a turn that only warms up. */
export async function interleave<Name extends string>(
  turns: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, Samples>> {
  const names = Object.keys(measures) as Name[];
  const samples = {} as Record<Name, number[]>;
  for (const name of names) {
    await measures[name]();
    samples[name] = [];
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const name of turn % 2 === 0 ? names : names.toReversed()) {
      samples[name].push(await measures[name]());
    }
  }
  return samples;
}
