// Values as Node prints them. A right answer is a number or a string; the rest only has to be recognisable.

const DEEPEST = 2;

export function inspect(value: unknown, depth = 0): string {
    if (typeof value === "string") return `'${value}'`;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function: ${value.name}]`;
    if (Object.is(value, -0)) return "-0";
    if (value instanceof Error) return value.toString();
    if (typeof value !== "object" || value === null) return String(value);
    const isList = Symbol.iterator in value;
    if (depth > DEEPEST) return isList ? "[Array]" : "[Object]";
    const parts = isList
        ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
        : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
    const inside = parts.length > 0 ? ` ${parts.join(", ")} ` : "";
    return isList ? `[${inside}]` : `{${inside}}`;
}

/** What `console.log` makes of its arguments. */
export function format(...values: unknown[]): string {
    const plain = (value: unknown) => (typeof value === "string" ? value : inspect(value));
    const [first, ...rest] = values;
    if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
    const filled = first.replace(/%[sdifjoO%]/g, (mark) => {
        if (mark === "%%") return "%";
        if (rest.length === 0) return mark;
        const value = rest.shift();
        if (typeof value === "bigint" || !"dif".includes(mark.charAt(1))) return plain(value);
        return plain(mark === "%i" ? Math.trunc(Number(value)) : Number(value));
    });
    return [filled, ...rest.map(plain)].join(" ");
}
