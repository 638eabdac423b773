import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../words";
import { announce } from "./announce";
import { Icon, type IconName } from "./Icon";

const MS_OF_PRAISE = 1500;

/** Copies `text`. Where the browser refuses, as it does without HTTPS, it shows the text instead. */
export function CopyButton({
    text,
    label,
    icon = "copy",
}: {
    text: string;
    label: string;
    icon?: IconName;
}): JSX.Element {
    const state = useSignal<"idle" | "copied" | "refused">("idle");
    useEffect(() => void (state.value = "idle"), [text]);
    const copy = async () => {
        try {
            await navigator.clipboard.writeText(text);
            state.value = "copied";
            announce(words().copied);
            setTimeout(() => (state.value = "idle"), MS_OF_PRAISE);
        } catch {
            state.value = "refused";
        }
    };
    return (
        <>
            <button onClick={() => void copy()}>
                <Icon name={state.value === "copied" ? "tick" : icon} />
                {label}
            </button>
            {state.value === "refused" && (
                <label class="field by-hand">
                    <span role="alert">{words().copyByHand}</span>
                    <textarea readOnly rows={3} value={text} onFocus={(event) => event.currentTarget.select()} />
                </label>
            )}
        </>
    );
}
