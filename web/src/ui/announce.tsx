import { signal } from "@preact/signals";
import type { JSX } from "preact";

const latest = signal({ text: "", number: 0 });

/** Has a screen reader speak `text`, also if it has just said the same. */
export function announce(text: string): void {
    latest.value = { text, number: latest.peek().number + 1 };
}

export function Announcer(): JSX.Element {
    return (
        <div class="unseen" aria-live="polite" data-testid="announcer">
            <p key={latest.value.number}>{latest.value.text}</p>
        </div>
    );
}
