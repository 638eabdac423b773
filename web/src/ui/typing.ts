/** Whether the event belongs to a field, so that the page must leave it alone. */
export function isTyping({ target }: Event): boolean {
    return target instanceof Element && target.matches("textarea, select, input:not([type=radio], [type=file])");
}
