// The service worker: it keeps one whole version of the site, so that the recorder opens with no network.
declare const self: ServiceWorkerGlobalScope & { qalaaRules: string; qalaaHouseRules?: string[] };
declare const FILES: string[];
declare const VERSION: string;

// A browser looks for changes in imported scripts too, so other rules are an update.
importScripts("edition.js");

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

async function answer(request: Request): Promise<Response> {
  const address = addressOf(new URL(request.url).pathname);
  return (await caches.match(address, { cacheName: current, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
// A new version waits until a page says that no game is in play.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope))
    event.respondWith(answer(event.request));
});
