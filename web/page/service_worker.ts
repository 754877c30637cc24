// Asks the network first, so that a new version shows at once, and else serves what offline.ts kept.

/** tsc cannot have the types of a page and of a service worker in one project. */
interface Scope {
  skipWaiting(): void;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: () => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
}

const PATIENCE_MS = 3000;
const scope = self as unknown as Scope;

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address);
  const fresh = fetch(request, { cache: "no-cache" });
  if (kept === undefined) {
    return fresh;
  }
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh.then((response) => (response.status >= 500 ? kept : response));
  return Promise.race([sound.catch(() => kept), late]);
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", () => void scope.clients.claim());
scope.addEventListener("fetch", (event) => {
  // The large files look after themselves.
  if (event.request.method === "GET" && !event.request.url.endsWith(".bin")) {
    event.respondWith(answer(event.request));
  }
});

export {};
