const PATIENCE_MS = 20_000;

export interface BoxAnswer<Body> {
  /** 0 if no server answered. */
  readonly status: number;
  readonly body?: Body;
}

/** As plain text, which needs no leave from a server of another origin. */
export async function postToBox<Body>(url: string, body: string): Promise<BoxAnswer<Body>> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { method: "POST", body, signal });
    return { status: response.status, body: response.ok ? await response.json() : undefined };
  } catch {
    // A network's sign-in page answers too, but not in JSON.
    return { status: 0 };
  }
}
