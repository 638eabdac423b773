import "./edit.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../engine";
import type { Scene } from "../engine/protocol";
import { game, openBoard, opening } from "../play/current";
import { go, route } from "../route";
import { CopyButton } from "../ui/CopyButton";
import { Fault } from "../ui/Fault";
import { FileButton, textOf } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Sentence } from "../ui/Sentence";
import { TaskState } from "../ui/TaskState";
import * as draft from "./draft";
import { Painter } from "./Painter";
import { words } from "./words";

/** Browsers limit how often the address may change. */
const MS_BEFORE_ADDRESS = 400;

/** The link that the editor itself has just put into the address. */
let published: string | null = null;

/** Opens the board in the address, or the one being played, and keeps the address up to date. */
function useAddress(): void {
    const { link } = route.value;
    const drafted = draft.scene.value?.link ?? null;
    const refused = draft.reader.refusal.value !== null;
    const isOpen = useRef(false);
    useLayoutEffect(() => {
        // A paste in another tab may have changed the draft. Once the editor is open, it is the address that lags.
        if (!isOpen.current && drafted !== null && drafted !== link) published = null;
        isOpen.current = true;
        if (link === null) draft.adopt(game.value?.scene);
        else if (link !== published) draft.load(async (options) => (await ask("follow", { link }, options)).text);
        published = link;
    }, [link]);
    useEffect(() => {
        const update = () =>
            route.value.tab === "edit" && go({ tab: "edit", link: (published = drafted) }, "replaceState");
        const timer = drafted === null || refused ? undefined : setTimeout(update, MS_BEFORE_ADDRESS);
        return () => clearTimeout(timer);
    }, [drafted, link, refused]);
}

function TextField(): JSX.Element {
    const text = words();
    const source = draft.text.value;
    const hidden = source.length > draft.LONG_TEXT;
    const onPaste = (event: ClipboardEvent) => {
        const pasted = event.clipboardData?.getData("text") ?? "";
        if (pasted.length <= draft.LONG_TEXT) return;
        event.preventDefault();
        draft.replace(pasted);
    };
    return (
        <>
            <textarea
                rows={8}
                aria-label={text.text}
                aria-invalid={draft.refusal.value !== null}
                spellcheck={false}
                autocapitalize="off"
                autocomplete="off"
                autocorrect="off"
                value={hidden ? "" : source}
                onInput={({ inputType, currentTarget: { value } }) =>
                    inputType === "insertFromPaste" ? draft.replace(value) : draft.amend(value)
                }
                onFocus={(event) => draft.isAdopted() && event.currentTarget.select()}
                onPaste={onPaste}
            />
            {hidden && <p class="faint">{text.tooLong(source.length)}</p>}
        </>
    );
}

function Findings(): JSX.Element | null {
    const text = words();
    const [reading, refusal, notes] = [draft.reading.value, draft.refusal.value, draft.entry.value?.notes ?? []];
    if (!reading) return null;
    const { entries } = reading;
    const firstBad = entries.findIndex(({ board }) => "Err" in board);
    return (
        <>
            {entries.length > 1 && (
                <label class="field">
                    {text.which}
                    <select
                        value={draft.place.value}
                        onChange={(event) => draft.choose(event.currentTarget.selectedIndex)}
                    >
                        {entries.map(({ board }, index) => (
                            <option key={index} value={index}>
                                {text.entry(index + 1, entries.length, "Ok" in board)}
                            </option>
                        ))}
                    </select>
                </label>
            )}
            {!refusal && firstBad >= 0 && (
                <Notice tone="bad">
                    <p>{text.errorElsewhere(firstBad + 1)}</p>
                    <div class="row">
                        <button onClick={() => draft.choose(firstBad)}>{text.showError}</button>
                    </div>
                </Notice>
            )}
            {reading.more && <Notice tone="hint">{text.more(entries.length)}</Notice>}
            {refusal && <Fault refusal={refusal} text={reading.painted ? undefined : reading.text} />}
            {notes.length > 0 && (
                <Notice tone="hint">
                    {notes.map((note) => (
                        <p key={note.en}>
                            <Sentence said={note} />
                        </p>
                    ))}
                </Notice>
            )}
        </>
    );
}

function Actions({ scene }: { scene: Scene | null }): JSX.Element {
    const text = words();
    // A click may come before the latest text has been read.
    const open = (solve: boolean) => draft.whenRead((board) => openBoard(() => Promise.resolve(board), solve));
    return (
        <div class="row even">
            <button aria-disabled={!scene} onClick={() => open(false)}>
                <Icon name="play" />
                {text.playIt}
            </button>
            <button class="primary" aria-disabled={!scene} onClick={() => open(true)}>
                <Icon name="solve" />
                {text.solveIt}
            </button>
            {scene && <CopyButton text={scene.text} label={text.copy} />}
        </div>
    );
}

export function EditView(): JSX.Element {
    const text = words();
    useAddress();
    return (
        <div class="split editor">
            <section class="card stack">
                <div class="row spread compact">
                    <h2>{text.paste}</h2>
                    <FileButton onFile={(file) => draft.load(() => textOf(file))}>{text.openFile}</FileButton>
                </div>
                <p class="faint">{text.about}</p>
                <TextField />
                <div class="stack news" aria-live="polite">
                    <Findings />
                </div>
                <Actions scene={draft.scene.value} />
                <TaskState
                    task={opening.busy.value || opening.refusal.value ? opening : draft.reader}
                    label={text.reading}
                />
            </section>
            <Painter />
        </div>
    );
}
