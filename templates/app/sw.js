{# Pages always come from the server. All that is stored is what the offline page needs, under names that change with the content. #}
const { name, pages, files } = {{ release|safe }};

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
  const reply = await Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(event.request)).catch(() => Response.error());
  {# Offline, Firefox gives a response of type "error". A proxy gives 502 or 504 when the site is away. #}
  if (reply.type !== "error" && ![502, 504].includes(reply.status)) return reply;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'" };
  const page = pages[new URL(event.request.url).pathname.split("/")[1]] ?? pages.en;
  return new Response(page, { status: 503, headers });
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(visit(event));
  else if (files.includes(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).catch(() => {}).then((kept) => kept ?? fetch(request)));
  }
});
