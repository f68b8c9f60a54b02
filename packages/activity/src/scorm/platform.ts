/** What a learning platform lends to a lesson, in SCORM 1.2. Some answer with numbers or booleans. */
export interface ScormApi {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
  LMSGetLastError(): unknown;
}

export type Values = Readonly<Record<string, string | number>>;

/** Its calls never throw. It notes whether any was refused. */
export class Platform {
  /** It stays so, because Moodle does not send again what a failed commit held. */
  hasRefused = false;
  private readonly api: ScormApi;

  constructor(api: ScormApi) {
    this.api = api;
  }

  start(): void {
    this.ask(() => this.api.LMSInitialize(""));
  }

  get(name: string): string {
    return this.ask(() => this.api.LMSGetValue(`cmi.${name}`));
  }

  set(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      this.ask(() => this.api.LMSSetValue(`cmi.${name}`, String(value)));
    }
  }

  commit(): void {
    this.ask(() => this.api.LMSCommit(""));
  }

  finish(): void {
    this.ask(() => this.api.LMSFinish(""));
  }

  private ask(call: () => unknown): string {
    try {
      const answer = String(call() ?? "");
      if (answer !== "false" && Number(this.api.LMSGetLastError()) === 0) return answer;
    } catch {
      // As when the platform's window has been closed.
    }
    this.hasRefused = true;
    return "";
  }
}
