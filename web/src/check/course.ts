// The course of one check: start the program, settle the problem, then run the boards that the coach hands out.

import { Engine, Refused } from "../engine";
import { type Said, inBoth } from "../language";
import { type Coach, type Report, type Round, coachOn } from "./coach";
import { DIALECTS, type Dialect, type Limits, loadRuntime, usualLimits } from "./languages";
import { Program } from "./Program";
import type { Reply } from "./sandbox/protocol";
import { words } from "./words";

const CARTS = 250134;

/** What to check. A `null` is left for the page to choose. */
export interface Order {
    name: string;
    source: string;
    dialect: Dialect;
    problem: number | null;
    searchSeconds: number | null;
    seconds: number | null;
    mebibytes: number | null;
    hints: boolean;
}

export interface Checked {
    report: Report;
    dialect: Dialect;
    limits: Limits;
    /** What told the problem, unless the user did. */
    by: "name" | "function" | "output" | null;
}

export type Ending = Checked | { syntax: string };

/** How far a check has come. It changes with every board, so the page looks at it now and then. */
export interface Progress {
    stage: Said;
    boards: number;
    /** From 0 to 1, where it is known. */
    share: number | null;
    program: Program | null;
    /** A confirmed failure whose reason is still being looked for. */
    early: Checked | null;
}

export function newProgress(): Progress {
    return { stage: inBoth(words, (text) => text.starting), boards: 0, share: null, program: null, early: null };
}

class Course {
    constructor(
        readonly coach: Coach,
        readonly program: Program,
        readonly limits: Limits,
        readonly progress: Progress,
    ) {}

    /** The marble problem whose kind of output the program prints. */
    async probe(boards: string[]): Promise<number> {
        this.progress.stage = inBoth(words, (text) => text.probing);
        const replies: Reply[] = [];
        for (const input of boards) {
            const batch = { boards: [{ input }], seconds: 0 };
            await this.program.run(batch, this.limits.seconds, false, (reply) => replies.push(reply));
            if (replies.some((reply) => typeof reply === "string" || "crash" in reply)) break;
        }
        const problem = await this.coach("probe", { replies });
        if (problem === null) throw new Refused(inBoth(words, (text) => text.whichProblem));
        return problem;
    }

    /** The replies to the first boards of `round`, up to the one that settles it or until its time is up. */
    async play(round: Round, elapsed: () => number, tick: () => void): Promise<Reply[]> {
        const replies: Reply[] = [];
        const hear = (reply: Reply) => {
            replies.push(reply);
            tick();
        };
        // Nothing settles a round of the diagnosis, so no reply need interrupt it.
        const boards = round.diagnosing ? round.cases.map(({ input }) => ({ input })) : round.cases;
        do {
            const batch = { boards: boards.slice(replies.length), seconds: round.until - elapsed() };
            await this.program.run(batch, round.limit, round.fresh, hear);
        } while (
            replies.length < boards.length &&
            elapsed() < round.until &&
            !(await this.coach("settles", { index: replies.length - 1, reply: replies.at(-1) ?? "timeout" }))
        );
        return replies;
    }

    async follow(searchSeconds: number, checked: (report: Report) => Checked): Promise<Checked> {
        const { coach, program, progress, limits } = this;
        // A program that spoils its worker on every board must still come to an end.
        const clock = () => performance.now() / 1000 - Math.min(program.secondsLost, searchSeconds);
        const began = clock();
        const elapsed = () => clock() - began;
        const tick = () => {
            progress.boards++;
            progress.share = Math.min(1, elapsed() / searchSeconds);
        };
        let replies: Reply[] = [];
        for (let round; (round = await coach("next", { replies, elapsed: elapsed(), limit: limits.seconds }));) {
            progress.stage = round.stage;
            if (round.diagnosing) progress.early ??= checked(await coach("report", {}));
            replies = await this.play(round, elapsed, tick);
        }
        return checked(await coach("report", {}));
    }
}

/** Aborting `signal` ends every worker. */
export async function check(order: Order, progress: Progress, signal: AbortSignal): Promise<Ending> {
    const { name, source, dialect, hints } = order;
    const engine = new Engine();
    const coach = coachOn(engine, signal);
    let program: Program | undefined;
    try {
        const guess = order.problem === null ? await coach("guess", { name, source }) : { problem: order.problem };
        const kind = "problem" in guess && guess.problem === CARTS ? "carts" : "tilt";
        const usual = usualLimits(dialect, kind);
        const limits = { seconds: order.seconds ?? usual.seconds, mebibytes: order.mebibytes ?? usual.mebibytes };

        progress.stage = inBoth(words, (text) => text.loading(DIALECTS[dialect].name));
        const job = { source, kind, memory: limits.mebibytes * 2 ** 20 } as const;
        progress.program = program = new Program(await loadRuntime(dialect, signal), job, signal);
        const loaded = await program.start();
        if (loaded === "noEntry") throw new Refused(inBoth(words, (text) => text.noEntry));
        if (loaded !== "ready") return loaded;

        const course = new Course(coach, program, limits, progress);
        const problem = "problem" in guess ? guess.problem : await course.probe(guess.probes);
        const by = "by" in guess ? guess.by : "probes" in guess ? "output" : null;
        const seconds = order.searchSeconds ?? DIALECTS[dialect].searchSeconds;
        await coach("begin", { problem, source, seconds, hints });
        return await course.follow(seconds, (report) => ({ report, dialect, limits, by }));
    } finally {
        program?.end();
        engine.end();
    }
}
