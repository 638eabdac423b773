// A bare static host for the built site, at the address in its argument. Unlike Vite's, it rewrites nothing.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const site = new URL(process.argv[2]);
const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site);
    const name = pathname.slice(site.pathname.length) || "index.html";
    const file = new URL(`../dist/${name}`, import.meta.url);
    const body = pathname.startsWith(site.pathname) && (await readFile(file).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
}).listen(Number(site.port), site.hostname);
