import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
    legend: string;
    options: readonly { value: Value; label: ComponentChildren }[];
    value: Value;
    onChange: (value: Value) => void;
}

/** Radio buttons that look like one switch. */
export function Choice<Value>({ legend, options, value, onChange }: Props<Value>): JSX.Element {
    const name = useId();
    return (
        <fieldset class="field">
            <legend>{legend}</legend>
            <div class="choice">
                {options.map((option) => (
                    <label key={String(option.value)}>
                        <input
                            type="radio"
                            name={name}
                            checked={option.value === value}
                            onChange={() => onChange(option.value)}
                        />
                        {option.label}
                    </label>
                ))}
            </div>
        </fieldset>
    );
}
