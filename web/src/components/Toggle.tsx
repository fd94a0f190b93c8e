import styles from "./fields.module.css";

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

/** A labelled on/off switch. */
export function Toggle({ label, hint, checked, onChange, disabled }: Props) {
  return (
    <button
      class={styles.toggle}
      type="button"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span class={styles.toggleRow}>
        <span>
          <b>{label}</b> {hint && <span class={styles.hint}>{hint}</span>}
        </span>
        <span class={styles.toggleTrack} />
      </span>
    </button>
  );
}
