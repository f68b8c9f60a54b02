// Every version shares one cache. Scripts and words have a hash in their names, so a new version
// adds its own beside the old ones, which open tabs still need, and replaces only the page.
// Workbox's precache serves one version at a time, and would pull those files from under a round.

interface BuiltFile {
  readonly url: string;
  /** Null when the name holds a hash. */
  readonly revision: string | null;
}

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly BuiltFile[] };

const { scope } = self.registration;
const CACHE = `hangman ${scope}`;
const PAGE = `${scope}index.html`;
const FILES = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [scope + url, revision]));

async function keepThisVersion(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const fresh = (url: string): Request => new Request(url, { cache: "no-cache" });
  const needed = [...FILES.keys()].filter((url) => FILES.get(url) !== null || !kept.has(url));
  await cache.addAll(needed.filter((url) => url !== PAGE).map(fresh));
  // Last, so that the page never names a file that is not here.
  await cache.add(fresh(PAGE));
}

/** A worker becomes active only after the last tab of the one before it has closed. */
async function forgetOldVersions(): Promise<void> {
  const cache = await caches.open(CACHE);
  const others = (await cache.keys()).filter(({ url }) => !FILES.has(url));
  // Some of them may belong to a still newer version, which will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const kept = await caches
    .match(url === scope ? PAGE : url, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  // Some hosts redirect index.html to its folder, and a browser will not open such an answer.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), forgetOldVersions()])),
);
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
