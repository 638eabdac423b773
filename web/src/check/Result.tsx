import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { PlanPlayer } from "../board/PlanPlayer";
import { language, say } from "../language";
import { Choice } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Failure } from "./coach";
import type { Checked, Ending } from "./course";
import { checkedSource, source } from "./state";
import { headline, words } from "./words";

const MOST_LINES = 14;
const MOST_LINE_LENGTH = 300;

/** A program's text, cut short. Characters that hide or reorder others are shown by their numbers. */
function Quote({ label, text, tone = "" }: { label: string; text: string; tone?: string }): JSX.Element {
    const lines = text.trimEnd().split(/\r?\n/);
    const cut = (line: string) => (line.length > MOST_LINE_LENGTH ? `${line.slice(0, MOST_LINE_LENGTH)}…` : line);
    const shown = [...lines.slice(0, MOST_LINES).map(cut), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n");
    const visible = shown.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`);
    return (
        <figure class={`check-quote ${tone}`}>
            <figcaption class="eyebrow">{label}</figcaption>
            <pre tabIndex={0}>{visible || words().nothing}</pre>
        </figure>
    );
}

/** Where the browser, and not the program, may be to blame. */
function caveat({ verdict, detail = "" }: Failure, { dialect }: Checked): string | null {
    if (verdict === "timeout" && dialect === "python") return words().slowPython;
    if (/No module named|Cannot find module/.test(detail)) return words().missingModule;
    return /call stack size|too much recursion|Stack overflow/.test(detail) ? words().shallowStack : null;
}

function Failed({ failure, checked }: { failure: Failure; checked: Checked }): JSX.Element {
    const text = words();
    const lesson = failure.lesson[language.value];
    const showsTried = useSignal(lesson.plan === null);
    const limit = failure.verdict === "timeout" ? text.timeout(checked.limits.seconds) : text.memory;
    const [got, note] = [failure.got ?? failure.detail ?? limit, caveat(failure, checked)];
    const isLong = got.length > 40;
    return (
        <>
            <p>{text.smallest(failure.boards_run)}</p>
            <div class="check-case">
                <div class="stack tight">
                    {lesson.tried && !lesson.plan && <p class="eyebrow">{text.triedPlan}</p>}
                    {lesson.tried && lesson.plan && (
                        <Choice
                            legend={text.shown}
                            options={[
                                { value: false, label: text.rightPlan },
                                { value: true, label: text.triedPlan },
                            ]}
                            value={showsTried.value}
                            onChange={(value) => (showsTried.value = value)}
                        />
                    )}
                    <PlanPlayer board={failure.input} plan={showsTried.value ? lesson.tried : lesson.plan} />
                    <p class="faint">
                        {lesson.outcome} {lesson.overCap}
                    </p>
                </div>
                <div class="check-facts">
                    <Quote label={text.input} text={failure.input} />
                    <Quote label={text.expected} text={failure.expected} tone="right" />
                    {!isLong && <Quote label={text.got} text={got} tone="wrong" />}
                    <CopyButton text={failure.input} label={text.copy} />
                </div>
            </div>
            {isLong && <Quote label={text.got} text={got} tone="wrong" />}
            {note && <p class="faint">{note}</p>}
            {lesson.planFault && <p>{lesson.planFault}</p>}
            {lesson.hint && (
                <Notice tone="hint">
                    {lesson.mistake && <strong>{lesson.mistake}</strong>}
                    <p>{lesson.hint}</p>
                    {lesson.bite && <p>{lesson.bite}</p>}
                </Notice>
            )}
        </>
    );
}

export function Result({ ending }: { ending: Ending }): JSX.Element {
    const text = words();
    const report = "report" in ending ? ending.report : null;
    const passed = report?.verdict === "no-failure-found";
    return (
        <div
            class="card stack check-result"
            data-verdict={report?.verdict ?? "does-not-compile"}
            data-mistake={report && "mistake" in report ? report.mistake : null}
        >
            <div class={`check-verdict ${passed ? "right" : "wrong"}`}>
                <Icon name={passed ? "tick" : "close"} />
                <h3>{say(headline(ending))}</h3>
                {report && <span class="eyebrow">{text.problemNumber(report.problem)}</span>}
            </div>
            {checkedSource.value !== source.value && <Notice tone="hint">{text.stale}</Notice>}
            {"syntax" in ending ? (
                <Quote label={text.code} text={ending.syntax} tone="wrong" />
            ) : ending.report.verdict === "no-failure-found" ? (
                <p>{text.noProof(ending.report.boards_run)}</p>
            ) : (
                <Failed failure={ending.report} checked={ending} />
            )}
            {"by" in ending && ending.by && (
                <p class="faint">
                    {text.by[ending.by]} {text.otherProblem}
                </p>
            )}
        </div>
    );
}
