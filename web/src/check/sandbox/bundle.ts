import { build, type Plugin } from "vite";

const QUERY = "?script";

/**
 * Makes `import text from "./file.ts?script"` give that file and its imports as the text of one script. The sandbox can
 * load nothing, so Vite's own workers, which import their parts while in development, would not start there.
 */
export const scriptsAsText: Plugin = {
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
