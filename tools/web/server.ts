/** Serves the files of one folder on the loopback address. */
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, Server } from "node:http";
import { extname, join } from "node:path";

export const LOOPBACK = "127.0.0.1";

export const TYPES: Record<string, string | undefined> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/** They give a page shared memory, and so threads. */
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** The files are read at the start, so no request ever names a path on the disk. Port 0 is any free one. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const files = new Map(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && TYPES[extname(entry.name)])
      .map(({ name }) => [`/${name}`, readFileSync(join(folder, name))]),
  );
  const server = createServer(({ method, url = "" }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = files.get(path);
    if (method !== "GET" && method !== "HEAD")
      return void response.writeHead(405, { Allow: "GET, HEAD" }).end();
    if (!body) return void response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found\n");
    const headers = { "Content-Type": TYPES[extname(path)], "Cache-Control": "no-cache", ...ISOLATION };
    response.writeHead(200, { ...headers, "X-Content-Type-Options": "nosniff" }).end(body);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
