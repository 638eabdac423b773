// Vite plugins that hand the sandbox its scripts whole, since it can load nothing itself.

import { readFile } from "node:fs/promises";
import { build, type Plugin } from "vite";

const QUERY = "?script";

/**
 * Makes `import text from "./file.ts?script"` give that file and its imports as the text of one script. Vite's own
 * workers import their parts while in development.
 */
const scriptsAsText: Plugin = {
    name: "scripts-as-text",
    enforce: "pre",
    async load(id) {
        if (!id.endsWith(QUERY)) return null;
        const entry = id.slice(0, -QUERY.length);
        const built = await build({
            configFile: false,
            publicDir: false,
            logLevel: "warn",
            build: { write: false, lib: { entry, formats: ["iife"], name: "script", fileName: "script" } },
        });
        const [chunk] = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
        if (chunk?.type !== "chunk") throw new Error(`${entry} gave no script`);
        for (const part of chunk.moduleIds) if (!part.startsWith("\0")) this.addWatchFile(part.replace(/\?.*/, ""));
        return `export default ${JSON.stringify(chunk.code)};`;
    },
};

/** The development server would add an import of its own client to Pyodide's modules. */
const pyodideAsItIs: Plugin = {
    name: "pyodide-as-it-is",
    configureServer({ middlewares }) {
        middlewares.use((request, response, next) => {
            const name = /\/(pyodide\/pyodide(?:\.asm)?\.mjs)$/.exec(request.url ?? "")?.[1];
            if (!name) return next();
            readFile(new URL(import.meta.resolve(name))).then((bytes) => response.end(bytes), next);
        });
    },
};

export const sandboxPlugins = [scriptsAsText, pyodideAsItIs];
