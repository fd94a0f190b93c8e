import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import styles from "./fields.module.css";

type Props = Omit<JSX.InputHTMLAttributes<HTMLInputElement>, "onChange" | "value" | "label"> & {
  label: string;
  value: string;
  /** Called at every keystroke. */
  onChange: (value: string) => void;
  hint?: string;
  error?: string | null;
};

/**
 * A labelled input with a hint or an error. Other attributes, such as `maxLength`, go to the input.
 */
export function TextField({ label, onChange, hint, error, class: extra, ...input }: Props) {
  const id = useId();
  return (
    <div class={classes(styles.textField, extra)}>
      <label class={styles.label} for={id}>
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      <p id={`${id}-note`} class={classes(styles.hint, error && styles.error)} aria-live="polite">
        {error || hint}
      </p>
    </div>
  );
}
