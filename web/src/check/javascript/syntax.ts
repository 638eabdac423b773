// Checks a program's syntax, and turns an ES module into a script. `eval` alone would not say where an error is.

import { type ImportDeclaration, type Program, parse } from "acorn";

interface Fault extends SyntaxError {
    pos: number;
    loc: { line: number; column: number };
}

function parsed(source: string, sourceType: "commonjs" | "module"): Program | Fault {
    try {
        return parse(source, { ecmaVersion: "latest", sourceType });
    } catch (error) {
        if (error instanceof SyntaxError) return error as Fault;
        throw error;
    }
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
    const bindings = specifiers.map((specifier) => {
        if (specifier.type !== "ImportSpecifier") return `const ${specifier.local.name} = require(${source.raw});`;
        const name = specifier.imported.type === "Identifier" ? specifier.imported.name : specifier.imported.value;
        return `const ${specifier.local.name} = require(${source.raw})[${JSON.stringify(name)}];`;
    });
    return bindings.join("");
}

/** Every line keeps its number. */
function asScript(source: string, { body }: Program): string {
    // The imports go first, where a shebang would have to be.
    let [script, imports] = [source.replace(/^#!/, "//"), ""];
    const replace = (start: number, end: number, text: string) =>
        (script = script.slice(0, start) + text + script.slice(start, end).replace(/[^\n]/g, "") + script.slice(end));
    for (const node of body.toReversed()) {
        if (node.type === "ImportDeclaration") {
            imports += asRequire(node);
            replace(node.start, node.end, ";");
        } else if (node.type === "ExportDefaultDeclaration") {
            const isNamed = "id" in node.declaration && node.declaration.id?.name === "solution";
            replace(node.start, node.declaration.start, isNamed ? "" : "exports.default = ");
        } else if (node.type === "ExportNamedDeclaration") {
            replace(node.start, node.declaration?.start ?? node.end, ";");
        }
    }
    return imports + script;
}

/** The program as the body of a function, which must be an async one for a module. Or else its first syntax error. */
export function prepare(source: string, file: string): { body: string; isModule: boolean } | { syntax: string } {
    const script = parsed(source, "commonjs");
    if (!(script instanceof Error)) return { body: source, isModule: false };
    const module = parsed(source, "module");
    if (!(module instanceof Error)) return { body: asScript(source, module), isModule: true };
    // The reading that gets further is the one that was meant.
    const { message, loc } = module.pos > script.pos ? module : script;
    const line = source.split("\n")[loc.line - 1] ?? "";
    const pointer = `${line.slice(0, loc.column).replace(/\S/g, " ")}^`;
    return { syntax: `${file}:${loc.line}\n${line}\n${pointer}\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
}
