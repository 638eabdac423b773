// localStorage, which throws where it is switched off or full. The page works without it.

export function load(key: string): string | null {
    try {
        return localStorage.getItem(`tiltcart.${key}`);
    } catch {
        return null;
    }
}

/** Returns whether the value was kept. */
export function store(key: string, value: string): boolean {
    try {
        localStorage.setItem(`tiltcart.${key}`, value);
        return true;
    } catch {
        return false;
    }
}
