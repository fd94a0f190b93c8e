import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import styles from "./Disclosure.module.css";
import fieldStyles from "./fields.module.css";
import { Icon } from "./Icon";

interface Props {
  title: string;
  hint?: string;
  children: ComponentChildren;
}

/**
 * A section that folds open. Its children are made only then, so a lazy one costs nothing until it
 * is wanted.
 */
export function Disclosure({ title, hint, children }: Props) {
  const [opened, setOpened] = useState(false);
  return (
    <details class={styles.disclosure} onToggle={() => setOpened(true)}>
      <summary>
        <span>
          <b>{title}</b> {hint && <span class={fieldStyles.hint}>{hint}</span>}
        </span>
        <Icon name="next" />
      </summary>
      {opened && children}
    </details>
  );
}
