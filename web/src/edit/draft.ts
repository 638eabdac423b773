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
/** The puzzle that the text was painted as, or `null` if it was written. */
let paintedAs: Kind | null = null;
const lastRead = signal<(Reading & { text: string; painted: boolean }) | null>(null);
/** What was found, and in which text. It lags behind typing and painting, but only while the reader is at work. */
export const reading = computed(() =>
    reader.busy.value || lastRead.value?.text === text.value ? lastRead.value : null,
);
/** Which of several boards is shown. */
export const place = signal(0);
/** What each stroke, replacement or run of typing changed. The picture alone could not give back pasted text. */
export const earlier = signal<{ layout: Layout; source: string; kind: Kind | null; index: number }[]>([]);
/** Whether the last change was a keystroke, which the next one joins. */
let typing = false;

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

function read(source: string, kind: Kind | null, then?: () => void): void {
    text.value = source;
    paintedAs = kind;
    reader.run(
        async (options) => {
            if (source.trim() === "") return null;
            return { ...(await ask("read", { text: source, kind }, options)), text: source, painted: kind !== null };
        },
        (found) => {
            batch(() => {
                lastRead.value = found;
                choose(Math.min(place.value, Math.max(0, (found?.entries.length ?? 0) - 1)));
            });
            then?.();
        },
    );
}

/** Makes the draft as it is now the one that `undo` returns to. */
export function remember(): void {
    typing = false;
    const now = { layout: picture.value, source: text.value, kind: paintedAs, index: place.value };
    earlier.value = [...earlier.value, now];
}

/** Puts other text in place, which can be undone. */
export function replace(source: string, then?: () => void): void {
    if (text.value !== "" && text.value !== source) remember();
    typing = false;
    lastRead.value = null;
    place.value = 0;
    read(source, null, then);
}

/** Takes text from wherever `get` finds it. If that fails, the draft stays. */
export function load(get: (options: Options) => Promise<string>): void {
    reader.run(get, replace);
}

/** Takes the text as a keystroke has left it. */
export function amend(source: string): void {
    if (!typing) remember();
    typing = true;
    read(source, null);
}

export function paint(layout: Layout): void {
    picture.value = layout;
    read(`${layout.rows.length} ${widthOf(layout)}\n${layout.rows.join("\n")}\n`, layout.kind);
}

export function undo(): void {
    const previous = earlier.value.at(-1);
    if (!previous) return;
    earlier.value = earlier.value.slice(0, -1);
    typing = false;
    picture.value = previous.layout;
    lastRead.value = null;
    place.value = previous.index;
    read(previous.source, previous.kind);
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
    if (played !== scene.value) replace(played.text);
}

/** Leaves the text as it is when the editor is next opened. */
export function keepOver(played: Scene | undefined): void {
    adopted = played;
}

/** Calls `use` with the board, if the text holds one, as soon as it has been read. */
export function whenRead(use: (board: Scene) => void): void {
    const finish = () => void (scene.value && use(scene.value));
    if (reader.busy.value || !reading.value) read(text.value, paintedAs, finish);
    else finish();
}
