// Keeps one whole version of the site for use offline. The save is elsewhere, and is never touched.
const FILES = ["manifest.json", "{{files}}"];
const OURS = `oware ${registration.scope} `; // another copy on this host has caches of its own
const CACHE = `${OURS}{{version}}`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  const page = await fetch("index.html", { cache: "reload" });
  const text = await page.text();
  if (!text.includes("{{version}}")) throw new Error("the host is between two versions"); // it is tried again later
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.includes("/") ? "default" : "reload" })));
  // A fresh response, since some hosts redirect index.html, and a page may not come from a redirect.
  await cache.put("index.html", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? "index.html" : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}
