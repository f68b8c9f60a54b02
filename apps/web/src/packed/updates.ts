/** A file has nowhere to get a newer version from. */
export function keepUpToDate(): void {}
