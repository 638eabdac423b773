import type { JSX } from "preact";
import { Notice } from "../ui/Notice";
import { startAfresh, trouble } from "./progress";
import { words } from "./words";

export function ProgressTrouble(): JSX.Element | null {
    if (!trouble.value) return null;
    return (
        <Notice tone="bad">
            <p>{words().trouble[trouble.value]}</p>
            {trouble.value !== "unavailable" && (
                <div class="row">
                    <button onClick={startAfresh}>{words().startAfresh}</button>
                </div>
            )}
        </Notice>
    );
}
