import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";

const ICONS = { good: "star", bad: "warning", hint: "hint" } as const;

/** A message in a coloured box. A bad one interrupts a screen reader. */
export function Notice({ tone, children }: { tone: keyof typeof ICONS; children: ComponentChildren }): JSX.Element {
    return (
        <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
            <Icon name={ICONS[tone]} />
            <div class="stack tight">{children}</div>
        </div>
    );
}
