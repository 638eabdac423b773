import type { ComponentChildren, JSX } from "preact";
import { Refused } from "../engine";
import { inBoth } from "../language";
import { words } from "../words";
import { Icon } from "./Icon";

/** Enough for the largest board, with a space between its cells. */
const MOST_MIB = 48;

/** UTF-16 shows by its mark or by a zero in its first character. What is not UTF-8 either is taken for CP949. */
function decode(bytes: Uint8Array): string {
    const [first, second] = bytes;
    if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
    if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
    try {
        return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
        return new TextDecoder("euc-kr").decode(bytes);
    }
}

export async function textOf(file: File): Promise<string> {
    if (file.size > MOST_MIB << 20) throw new Refused(inBoth(words, (text) => text.tooLarge(file.name, MOST_MIB)));
    return decode(new Uint8Array(await file.arrayBuffer()));
}

export function FileButton({
    onFile,
    children,
}: {
    onFile: (file: File) => void;
    children: ComponentChildren;
}): JSX.Element {
    const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
        const file = input.files?.[0];
        // Otherwise the same file, once corrected, could not be chosen again.
        input.value = "";
        if (file) onFile(file);
    };
    return (
        <label class="button">
            <input type="file" onChange={choose} />
            <Icon name="file" />
            {children}
        </label>
    );
}
