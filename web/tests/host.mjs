// A bare static host for the built site, on a free port. It prints its address. Unlike Vite's, it rewrites nothing.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const site = new URL("http://127.0.0.1/some/sub-path/");
const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site);
    const name = pathname.slice(site.pathname.length) || "index.html";
    const file = new URL(`../dist/${name}`, import.meta.url);
    const body = pathname.startsWith(site.pathname) && (await readFile(file).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
});

server.listen(0, site.hostname, () => {
    site.port = server.address().port;
    console.log(site.href);
});
