// The library, as the page sees it. It runs only in workers, so that no call can freeze the page.

import { type Said, inBoth } from "../language";
import { words } from "../words";
import type { Calls, FromWorker, Progress, Refusal, ToWorker } from "./protocol";
import wasmAddress from "./tiltcart.wasm?url";

export interface Options {
    /** Aborting ends the worker, and rejects the call. */
    signal?: AbortSignal;
    /** After this long a search answers with what it has. */
    seconds?: number;
    onProgress?: (progress: Progress) => void;
}

type Fields<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
type Reply<Name extends keyof Calls> = ReturnType<Calls[Name]>;

/** An error that can be shown to the user. */
export class Refused extends Error {
    readonly refusal: Refusal;

    constructor(refusal: Refusal | Said) {
        const whole = "said" in refusal ? refusal : { said: refusal, place: null, file: null };
        super(whole.said.en);
        this.refusal = whole;
    }
}

/** What to tell the user about anything that was thrown. */
export function refusalOf(error: unknown): Refusal {
    return (error instanceof Refused ? error : new Refused(inBoth(words, (text) => text.broke(String(error))))).refusal;
}

const DEFAULT_SECONDS = 60;
/** WebAssembly never gives memory back, so a worker that has grown past this is not kept. */
const MOST_IDLE_BYTES = 64 << 20;
const MOST_IDLE = 2;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Not by streaming, which fails on a host that does not know the media type. */
async function compile(): Promise<WebAssembly.Module> {
    try {
        const response = await fetch(wasmAddress);
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        return await WebAssembly.compile(await response.arrayBuffer());
    } catch (error) {
        compiled = undefined;
        throw error;
    }
}

/** One worker, which takes one call at a time. Only calls that share state in the library need one of their own. */
export class Engine {
    readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    /** The memory that it holds, or infinity once it has ended. */
    bytes = 0;

    async ask<Name extends keyof Calls>(name: Name, fields: Fields<Name>, options: Options = {}): Promise<Reply<Name>> {
        const { signal, seconds = DEFAULT_SECONDS, onProgress } = options;
        const settled = new AbortController();
        try {
            return await new Promise((resolve, reject) => {
                const fail = (error: unknown) => {
                    this.end();
                    reject(error instanceof Error ? error : new Error(String(error)));
                };
                signal?.throwIfAborted();
                signal?.addEventListener("abort", () => fail(signal.reason), { signal: settled.signal });
                this.#worker.onerror = (event) => fail(event.message || "a worker did not load");
                this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
                    if ("progress" in data) return onProgress?.(data.progress);
                    if ("crash" in data) return fail(data.crash);
                    this.bytes = data.bytes;
                    if ("Ok" in data.result) resolve(data.result.Ok as Reply<Name>);
                    else reject(new Refused(data.result.Err));
                };
                const post = (module: WebAssembly.Module) =>
                    this.#worker.postMessage({ module, request: { [name]: fields }, seconds } satisfies ToWorker);
                (compiled ??= compile()).then(post).catch(fail);
            });
        } finally {
            settled.abort();
        }
    }

    end(): void {
        this.#worker.terminate();
        this.bytes = Infinity;
    }
}

const idle: Engine[] = [];

/** Makes one call on a worker that is free, so that a search never holds up a move. */
export async function ask<Name extends keyof Calls>(
    name: Name,
    fields: Fields<Name>,
    options?: Options,
): Promise<Reply<Name>> {
    const engine = idle.pop() ?? new Engine();
    try {
        return await engine.ask(name, fields, options);
    } finally {
        if (engine.bytes <= MOST_IDLE_BYTES && idle.length < MOST_IDLE) idle.push(engine);
        else engine.end();
    }
}
