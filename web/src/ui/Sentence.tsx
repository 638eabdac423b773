import type { JSX } from "preact";
import { type Said, sentence } from "../language";

/** A sentence of the library, which puts symbols and code between backticks. */
export function Sentence({ said }: { said: Said }): JSX.Element {
    const parts = sentence(said).split(/`([^`]+)`/);
    return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}
