// The board in the editor, as text and as a picture. A change to either is made to the other.

import { batch, computed, signal } from "@preact/signals";
import { type Point, widthOf } from "../board/grid";
import { type Options, ask } from "../engine";
import type { Kind, Layout, Reading, Scene } from "../engine/protocol";
import { Task } from "../engine/task";
import { BLANKS } from "./sketch";

/** A text area takes seconds to lay out much more than this many characters. */
export const LONG_TEXT = 100_000;

export const text = signal("");
/** The last board that could be drawn. */
export const picture = signal<Layout>(BLANKS.tilt);
export const reader = new Task();
/** What was found, and in which text. It lags behind typing. */
export const reading = signal<(Reading & { text: string; painted: boolean }) | null>(null);
/** Which of several boards is shown. */
export const place = signal(0);
/** What each stroke replaced. The first may have replaced pasted text, which the picture cannot give back. */
export const earlier = signal<{ layout: Layout; source: string; kind: Kind | null }[]>([]);

export const entry = computed(() => reading.value?.entries[place.value]);
export const scene = computed(() => (entry.value && "Ok" in entry.value.board ? entry.value.board.Ok : null));
export const refusal = computed(() => (entry.value && "Err" in entry.value.board ? entry.value.board.Err : null));

/** The cell that an error is about. In the text of a painted board, one line comes before the rows. */
export const faultyCell = computed((): Point | null => {
    const [line = 0, column = 0] = refusal.value?.place ?? [];
    return reading.value?.painted && line > 1 ? { x: column - 1, y: line - 2 } : null;
});

export function choose(index: number): void {
    batch(() => {
        place.value = index;
        if (scene.value && !reading.value?.painted) picture.value = scene.value;
    });
}

function read(get: (options: Options) => Promise<string>, kind: Kind | null, then?: () => void): void {
    reader.run(
        async (options) => {
            const source = await get(options);
            options.signal?.throwIfAborted();
            text.value = source;
            if (source.trim() === "") return null;
            return { ...(await ask("read", { text: source, kind }, options)), text: source, painted: kind !== null };
        },
        (found) => {
            batch(() => {
                reading.value = found;
                choose(Math.min(place.value, Math.max(0, (found?.entries.length ?? 0) - 1)));
            });
            then?.();
        },
    );
}

/** Takes text from wherever `get` finds it. */
export function load(get: (options: Options) => Promise<string>, then?: () => void): void {
    earlier.value = [];
    read(get, null, then);
}

export function write(source: string, then?: () => void): void {
    text.value = source;
    load(() => Promise.resolve(source), then);
}

export function paint(layout: Layout): void {
    picture.value = layout;
    const source = `${layout.rows.length} ${widthOf(layout)}\n${layout.rows.join("\n")}\n`;
    read(() => Promise.resolve(source), layout.kind);
}

/** Makes the picture as it is now the one that `undo` returns to. */
export function beginStroke(): void {
    const layout = picture.value;
    earlier.value = [
        ...earlier.value,
        { layout, source: text.value, kind: reading.value?.painted ? layout.kind : null },
    ];
}

export function undo(): void {
    const previous = earlier.value.at(-1);
    earlier.value = earlier.value.slice(0, -1);
    if (!previous) return;
    picture.value = previous.layout;
    read(() => Promise.resolve(previous.source), previous.kind);
}

let adopted: Scene | undefined;

/** Whether the text is still that of the board being played, which a paste should replace. */
export function isAdopted(): boolean {
    return text.value === adopted?.text;
}

/** Takes the board being played. It does so once for each board, and it can be undone. */
export function adopt(played: Scene | undefined): void {
    if (!played && text.value === "" && !reader.busy.value) paint(BLANKS.tilt);
    if (!played || played === adopted) return;
    adopted = played;
    if (played === scene.value) return;
    if (text.value !== "") beginStroke();
    text.value = played.text;
    read(() => Promise.resolve(played.text), null);
}

/** Leaves the text as it is when the editor is next opened. */
export function keepOver(played: Scene | undefined): void {
    adopted = played;
}

/** Calls `use` with the board, if the text holds one, as soon as it has been read. */
export function whenRead(use: (board: Scene) => void): void {
    const finish = () => void (scene.value && use(scene.value));
    if (reader.busy.value) write(text.value, finish);
    else finish();
}
