import "./fields.css";

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Toggle({ label, hint, checked, onChange, disabled }: Props) {
  return (
    <button
      class="toggle"
      type="button"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span class="toggle-row">
        <span>
          <b>{label}</b> {hint && <span class="field-hint">{hint}</span>}
        </span>
        <span class="toggle-track" />
      </span>
    </button>
  );
}
