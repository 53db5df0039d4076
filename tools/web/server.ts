/** Serves the files of one folder on the loopback address. */
import { once } from "node:events";
import { createServer, Server } from "node:http";
import sirv from "sirv";

export const LOOPBACK = "127.0.0.1";

/** They give a page shared memory, and so threads. */
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Port 0 is any free one. */
export async function serveFolder(folder: string, port: number, isIsolated = true): Promise<Server> {
  // With `dev`, it looks at the disk for each request, so a new build is served whole.
  const serve = sirv(folder, { dev: true });
  const headers = { "X-Content-Type-Options": "nosniff", ...(isIsolated && ISOLATION) };
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD")
      return void response.writeHead(405, { Allow: "GET, HEAD" }).end();
    // sirv throws at a range that ends before it starts, and the page needs none.
    delete request.headers.range;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    serve(request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
