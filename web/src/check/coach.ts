// The requests and replies of the coach module in crates/tiltcart-wasm, which documents them.

import type { Engine } from "../engine";
import type { Language, Said } from "../language";
import type { Reply } from "./sandbox/protocol";

export type Guess = { problem: number; by: "name" | "function" } | { probes: string[] };

export interface Round {
    stage: Said;
    /** A failure has been confirmed. */
    diagnosing: boolean;
    cases: { input: string; expected: string }[];
    until: number;
    limit: number;
    fresh: boolean;
}

export interface Lesson {
    verdict: string;
    planFault: string | null;
    outcome: string;
    overCap: string | null;
    plan: string | null;
    mistake: string | null;
    hint: string | null;
    bite: string | null;
    tried: string | null;
}

interface Facts {
    problem: number;
    boards_run: number;
}

export interface Failure extends Facts {
    verdict: "wrong-answer" | "timeout" | "memory" | "crash";
    input: string;
    expected: string;
    got: string | null;
    detail?: string;
    mistake: string | null;
    lesson: Record<Language, Lesson>;
}

export type Report = Failure | (Facts & { verdict: "no-failure-found" });

interface Requests {
    guess(request: { name: string; source: string }): Guess;
    probe(request: { replies: Reply[] }): number | null;
    begin(request: { problem: number; source: string; seconds: number; hints: boolean }): null;
    next(request: { replies: Reply[]; elapsed: number; limit: number }): Round | null;
    settles(request: { index: number; reply: Reply }): boolean;
    report(request: Record<string, never>): Report;
}

declare module "../engine/protocol" {
    interface Calls {
        coach(request: object): unknown;
    }
}

export type Coach = <Name extends keyof Requests>(
    name: Name,
    fields: Parameters<Requests[Name]>[0],
) => Promise<ReturnType<Requests[Name]>>;

export function coachOn(engine: Engine, signal: AbortSignal): Coach {
    return (name, fields) => engine.ask("coach", { [name]: fields }, { signal }) as Promise<never>;
}
