import type { ComponentChildren } from "preact";
import { common } from "../text/common";
import { Button } from "./Button";
import { classes } from "./classes";
import { useTitle } from "./hooks";
import styles from "./Page.module.css";

interface Props {
  title: string;
  /** Where Back leads: a path, or something to do. */
  back?: string | (() => void);
  /** Buttons at the end of the header. */
  actions?: ComponentChildren;
  /** The main button, which stays in view while the page scrolls. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A scrolling page of stacked blocks, under a header with the way back. */
export function Page(props: Props) {
  const { title, back = "/", actions, footer, wide, class: extra, children } = props;
  useTitle(title);
  const way = typeof back === "string" ? { to: back, back: true } : { onClick: back };
  return (
    <div class={classes(styles.page, wide && styles.wide, extra)}>
      <header class={styles.header}>
        <Button icon="back" label={common.back} {...way} />
        <h1>{title}</h1>
        {actions}
      </header>
      <main class="stack">{children}</main>
      {footer && <footer class={classes(styles.footer, "stack")}>{footer}</footer>}
    </div>
  );
}
