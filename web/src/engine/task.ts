import { signal } from "@preact/signals";
import { type Options, refusalOf } from ".";
import type { Progress, Refusal } from "./protocol";

/** A slot for one piece of work at a time, with its state as signals. New work cancels the old. */
export class Task {
    readonly busy = signal(false);
    readonly progress = signal<Progress | null>(null);
    readonly refusal = signal<Refusal | null>(null);
    #controller: AbortController | undefined;

    /** `work` passes its options on to each call. `done` gets the result, unless the work failed or was cancelled. */
    run<T>(work: (options: Options) => Promise<T>, done: (result: T) => void): void {
        this.cancel();
        const { signal } = (this.#controller = new AbortController());
        const settle = (finish: () => void) => {
            if (signal.aborted) return;
            this.busy.value = false;
            finish();
        };
        this.busy.value = true;
        work({ signal, onProgress: (progress) => (this.progress.value = progress) }).then(
            (result) => settle(() => done(result)),
            (error: unknown) => settle(() => (this.refusal.value = refusalOf(error))),
        );
    }

    /** Also forgets how the last work ended. */
    cancel(): void {
        this.#controller?.abort();
        this.busy.value = false;
        this.progress.value = null;
        this.refusal.value = null;
    }
}
