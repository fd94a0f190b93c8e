import { useLayoutEffect, useRef } from "preact/hooks";
import { Store, useStore } from "../browser/store";
import styles from "./Toast.module.css";

const SHOWN_MS = 4500;
const shown = new Store<{ words: string; timer: number } | null>(null);

/** Shows, and says, one passing sentence. */
export function toast(words: string): void {
  clearTimeout(shown.value?.timer);
  shown.set({ words, timer: window.setTimeout(() => shown.set(null), SHOWN_MS) });
}

/** The strip along the top that shows the current toast. The screen shrinks to make room for it. */
export function Toasts() {
  const current = useStore(shown);
  const strip = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const takeRoom = () =>
      document.documentElement.style.setProperty(
        "--toast-height",
        `${strip.current?.offsetHeight}px`,
      );
    takeRoom();
    if (!(current && strip.current)) return undefined;
    // It grows when the screen turns, and when the text is made larger.
    const observer = new ResizeObserver(takeRoom);
    observer.observe(strip.current);
    return () => observer.disconnect();
  }, [current]);

  return (
    <div class={styles.strip} role="status" ref={strip}>
      {current && (
        <p key={current.timer} class={styles.toast} data-part="toast">
          {current.words}
        </p>
      )}
    </div>
  );
}
