import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { layers } from "../browser/router";
import { common } from "../text/common";
import { Button } from "./Button";
import { classes } from "./classes";
import { focusables, topSheet } from "./focus";
import styles from "./Sheet.module.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** The main buttons, which stay in view while the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** How many sheets are open. */
export const sheetsOpen = layers.count;

/** Content that every sheet shows beside its title, such as the move clock. */
export const SheetHeader = createContext<ComponentChildren>(null);

/** A notice that every sheet shows at its foot, such as that the server is not answering. */
export const SheetNotice = createContext<ComponentChildren>(null);

/**
 * A modal dialog, open for as long as it is rendered. It keeps the focus, then gives it back.
 * The focus starts on any control marked `data-first-focus`.
 * The browser's Back calls `onClose`, as Escape does. Keep what is typed in it with `useDraft`.
 */
export function Sheet({ title, onClose, wide, footer, children }: Props) {
  const titleId = useId();
  const header = useContext(SheetHeader);
  const notice = useContext(SheetNotice);
  const dialog = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (dialog.current?.querySelector<HTMLElement>("[data-first-focus]") ?? dialog.current)?.focus();
    return () => opener?.focus();
  }, []);

  useLayoutEffect(() => layers.open(() => close.current()), []);

  // On the document, because a control that removes itself leaves the focus outside the dialog.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const sheet = dialog.current;
      if (!sheet || sheet !== topSheet()) return;
      if (event.key === "Escape") close.current();
      if (event.key === "Tab") keepFocusIn(sheet, event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class={styles.layer}>
      <div class={styles.backdrop} aria-hidden="true" data-guarded onClick={onClose} />
      <div
        class={classes(styles.sheet, wide && styles.wide)}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        ref={dialog}
      >
        <div class={styles.header}>
          <h2 id={titleId}>{title}</h2>
          {header}
          <Button kind="quiet" icon="close" label={common.close} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class={classes(styles.body, "stack")} tabIndex={0}>
          {children}
        </div>
        {(notice || footer) && (
          <div class={classes(styles.footer, "stack")}>
            {notice}
            {footer}
          </div>
        )}
      </div>
    </div>
  );
}

function keepFocusIn(sheet: HTMLElement, event: KeyboardEvent): void {
  const stops = focusables(sheet);
  if (event.shiftKey) stops.reverse();
  const index = stops.indexOf(document.activeElement as HTMLElement);
  if (index === -1 || index === stops.length - 1) {
    event.preventDefault();
    stops[0]?.focus();
  }
}
