// The command's own harness for Node, which loads a program, calls its `solution` and restores the globals.

import text from "../../../../crates/tiltcart-runner/harness/node/tiltcart_harness_load.js?raw";
import { inspect } from "./inspect";

export const FILE = "solution.js";

interface Harness {
    loader(file: string, isMain: boolean): () => unknown;
    findSolution(exported: unknown): unknown;
    answer(exported: unknown, board: string): Promise<string>;
    rememberGlobals(): () => boolean;
}

interface Program {
    body: string;
    isModule: boolean;
    /** The `require` of the board that is being run. */
    require: (name: string) => unknown;
    fail: (error: unknown) => void;
}

type Body = (...values: unknown[]) => unknown;

/** The opening shares the first line, so that every line keeps its number. */
function compile(opening: string, body: string, file: string): Body {
    return (0, eval)(`(${opening}${body}\n})\n//# sourceURL=${file}`) as Body;
}

export function loadHarness({ body, isModule, require, fail }: Program): Harness {
    const compileFunction = (source: string, parameters: string[]): Body => {
        // The inner function lets a module declare a name that is a parameter in a script.
        if (!isModule) return compile(`function (${parameters.join()}) {`, source, FILE);
        const run = compile(
            `function (${parameters.join()}) { "use strict"; return async () => {`,
            `${source}\n}`,
            FILE,
        );
        return (...values) => (run(...values) as () => Promise<void>)().catch(fail);
    };
    const modules: Record<string, object> = {
        fs: { readFileSync: () => body },
        module: { createRequire: () => (name: string) => require(name) },
        path: { dirname: () => "." },
        url: {},
        util: { inspect },
        vm: { compileFunction },
    };
    const module = { exports: {} };
    compile("function (require, module) {", text, "harness.js")((name: string) => modules[name], module);
    return module.exports as Harness;
}
