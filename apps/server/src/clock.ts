/** The server's one source of time, so that a test can hold it still and move it. */
export const clock = { now: (): number => Date.now() };
