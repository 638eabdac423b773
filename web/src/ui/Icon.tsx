import type { JSX } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
    play: "M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5M12.5 9.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M8 16h.1",
    levels: "M3 20h18V4h-6v5.3H9v5.4H3z",
    edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    agents: "M4 6h8v12h8M4 18h4M16 6h4v6M4 12h3M16 12h.1",
    check: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
    sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
    moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
    U: "M12 19V5M6 11l6-6 6 6",
    D: "M12 5v14M6 13l6 6 6-6",
    L: "M19 12H5M11 6l-6 6 6 6",
    R: "M5 12h14M13 6l6 6-6 6",
    W: "M9 12h6",
    undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
    restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
    hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    solve: "M13 3L5 14h6l-1 7 9-11h-6z",
    start: "M7 4.5v15L19 12z",
    pause: "M8 5v14M16 5v14",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    link: "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    download: "M12 4v11M7 10l5 5 5-5M5 20h14",
    file: "M12 16V5M7 10l5-5 5 5M5 20h14",
    dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
    tick: "M5 13l4.5 4.5L19 7",
    star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
    warning: "M12 4L2.5 20h19zM12 10v4M12 17h.1",
    close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
    return (
        <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
            <path d={PATHS[name]} />
        </svg>
    );
}
