import { game, openBoard } from "../play/current";
import { go, route } from "../route";
import { isTyping } from "../ui/typing";
import { entry, keepOver, reading, scene, write } from "./draft";

/** Lets a board be pasted with no field in focus. It is played at once, unless there is something to say about it. */
export function pasteAnywhere(): () => void {
    const listen = (event: ClipboardEvent) => {
        const pasted = event.clipboardData?.getData("text") ?? "";
        const { tab } = route.value;
        if (isTyping(event) || tab === "check" || tab === "agents" || pasted.trim() === "") return;
        write(pasted, () => {
            const board = scene.value;
            if (tab === "edit") return;
            if (board && reading.value?.entries.length === 1 && entry.value?.notes.length === 0) {
                openBoard(() => Promise.resolve(board));
            } else {
                keepOver(game.value?.scene);
                go({ tab: "edit", link: null });
            }
        });
    };
    addEventListener("paste", listen);
    return () => removeEventListener("paste", listen);
}
