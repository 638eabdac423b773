import type { ComponentChildren, JSX } from "preact";
import { Refused } from "../engine";
import { inBoth } from "../language";
import { words } from "../words";
import { Icon } from "./Icon";

/** Enough for the largest board, with a space between its cells. */
const MOST_MIB = 48;

/** UTF-16 shows by its mark, or else by the zero beside an early ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
    if (bytes[0] === 0xff || bytes[0] === 0xfe) return bytes[0] === 0xff ? "utf-16le" : "utf-16be";
    const isText = (byte = 0) => byte > 0 && byte < 0x7f;
    const zero = bytes.subarray(0, 64).findIndex((byte, at) => byte === 0 && isText(bytes[at ^ 1]));
    if (zero >= 0) return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** As the library's `decode` does. Its table for CP949 would not fit the first load, and the browser has one. */
function decode(bytes: Uint8Array): string {
    const utf16 = utf16Of(bytes);
    for (const encoding of utf16 ? [] : ["utf-8", "euc-kr"]) {
        try {
            return new TextDecoder(encoding, { fatal: true }).decode(bytes);
        } catch {
            continue;
        }
    }
    return new TextDecoder(utf16).decode(bytes);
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
