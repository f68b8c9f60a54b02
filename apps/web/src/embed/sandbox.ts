/** Without `allow-forms` a browser sends no `submit`. Enter in a field clicks the button too. */
function submitByScript(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (button?.type !== "submit" || !button.form) return;
  event.preventDefault();
  if (!button.form.reportValidity()) return;
  button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true, submitter: button }));
}

/** Without `allow-same-origin` the site is foreign: a worker may import from it, but not start there. */
class ImportingWorker extends Worker {
  constructor(script: string | URL, options?: WorkerOptions) {
    const importing = encodeURIComponent(`import ${JSON.stringify(script)}`);
    super(/^https?:/.test(String(script)) ? `data:text/javascript,${importing}` : script, options);
  }
}

/** Many editors of web pages give each frame a `sandbox`. The game needs only `allow-scripts`. */
export function workInSandbox(): void {
  addEventListener("click", submitByScript);
  if (origin === "null") window.Worker = ImportingWorker;
}
