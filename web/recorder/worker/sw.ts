// The service worker: it keeps one whole version of the site, so that the recorder opens with no network.
declare const self: ServiceWorkerGlobalScope & { qalaaRules: string; qalaaHouseRules?: string[] };
declare const FILES: string[];
declare const VERSION: string;

// A browser looks for changes in imported scripts too, so other rules are an update.
importScripts("edition.js");

const PATIENCE_MS = 2000;
const family = `qalaa ${self.registration.scope} `;
const current = `${family}${VERSION} ${self.qalaaRules} ${self.qalaaHouseRules}`;
// Some hosts redirect index.html to its folder, and a redirected answer cannot open a page.
const addressOf = (file: string): string => file.replace(/index\.html$/, "./");

async function fill(): Promise<void> {
  const cache = await caches.open(current);
  await cache.addAll(FILES.map((file) => new Request(addressOf(file), { cache: "reload" })));
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A new game must have today's rules, and cannot wait for the next version to take over. */
async function refreshRules(address: string): Promise<void> {
  const latest = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  // A hotel's network may answer with its own page.
  if (latest.ok && (await latest.clone().text()).includes("qalaaRules"))
    await (await caches.open(current)).put(address, latest);
}

async function answer(request: Request): Promise<Response> {
  const address = addressOf(new URL(request.url).pathname);
  const isRules = address.endsWith("/edition.js");
  if (isRules) await refreshRules(address).catch(() => undefined);
  const kept = await caches.match(address, { cacheName: current, ignoreVary: true });
  // With the host's own headers, the browser would use its copy and not ask here again.
  const headers = { "Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-store" };
  return (kept && isRules ? new Response(kept.body, { headers }) : kept) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
// A new version waits until a page says that no game is in play.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope))
    event.respondWith(answer(event.request));
});
