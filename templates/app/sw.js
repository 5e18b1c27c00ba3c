{# Pages always come from the server. All that is stored is what the offline page needs, under names that change with the content. #}
const { name, page, files } = {{ release|safe }};

addEventListener("install", (event) => {
  event.waitUntil(caches.open(name).then((cache) => cache.addAll(files)).then(() => skipWaiting()));
});

async function takeOver() {
  await registration.navigationPreload?.enable();{# So that no page waits for the worker to wake. #}
  for (const old of await caches.keys()) if (old !== name) await caches.delete(old);
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function visit(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'" };
    return new Response(page, { status: 503, headers });
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(visit(event));
  else if (files.includes(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).catch(() => {}).then((kept) => kept ?? fetch(request)));
  }
});
