// What the tab holds. It outlives a visit to another tab, but is never stored and never enters the address.

import { computed, signal } from "@preact/signals";
import { Refused } from "../engine";
import { Task } from "../engine/task";
import { inBoth, say } from "../language";
import { announce } from "../ui/announce";
import { textOf } from "../ui/FileButton";
import { type Ending, check, newProgress } from "./course";
import { type Dialect, guessDialect } from "./languages";
import { headline, words } from "./words";

const LARGEST_FILE = 1 << 20;

export const source = signal("");
/** The name of the file that the source came from, which may tell the problem. */
export const fileName = signal("");
export const chosenDialect = signal<Dialect | null>(null);
export const problem = signal<number | null>(null);
export const hints = signal(true);
export const budget = {
    searchSeconds: signal<number | null>(null),
    seconds: signal<number | null>(null),
    mebibytes: signal<number | null>(null),
};
export const dialect = computed(() => chosenDialect.value ?? guessDialect(source.value));

export const task = new Task();
export const progress = signal(newProgress());
export const ending = signal<Ending | null>(null);
/** The source that `ending` is about. */
export const checkedSource = signal("");

export function start(): void {
    const [chosen, text] = [dialect.value, source.value];
    ending.value = null;
    checkedSource.value = text;
    progress.value = newProgress();
    task.run(
        async ({ signal = new AbortController().signal }) => {
            if (!text.trim()) throw new Refused(inBoth(words, (said) => said.empty));
            if (chosen === "other") throw new Refused(inBoth(words, (said) => said.otherLanguage));
            const order = {
                name: fileName.value,
                source: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"),
                dialect: chosen,
                problem: problem.value,
                hints: hints.value,
                searchSeconds: budget.searchSeconds.value,
                seconds: budget.seconds.value,
                mebibytes: budget.mebibytes.value,
            };
            return check(order, progress.value, signal);
        },
        (result) => {
            ending.value = result;
            announce(say(headline(result)));
        },
    );
}

/** A failure that is already confirmed is shown, without its reason. */
export function stop(): void {
    task.cancel();
    ending.value = progress.value.early;
    announce(words().stopped);
}

/** Puts another program in place, and forgets what was chosen for the last. */
export function replaceProgram(text: string, name: string): void {
    task.cancel();
    source.value = text;
    fileName.value = name;
    ending.value = chosenDialect.value = problem.value = null;
}

export function openFile(file: File): void {
    task.run(
        async () => {
            if (file.size > LARGEST_FILE) throw new Refused(inBoth(words, (said) => said.tooLarge));
            return textOf(file);
        },
        (text) => replaceProgram(text, file.name),
    );
}
