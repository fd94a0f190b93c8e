/** Finds the controls that can take the focus, and moves it between them with the arrow keys. */
import { useLayoutEffect } from "preact/hooks";

const CONTROLS = "a[href], button, input, textarea, select, summary, [tabindex]";

/** The controls inside `root` that the Tab key stops at, in its order. */
export function focusables(root: Element): HTMLElement[] {
  return Array.from(root.querySelectorAll<HTMLElement>(CONTROLS)).filter(
    (control) =>
      control.tabIndex >= 0 && !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}

/** The sheet that is on top, if any is open. */
export function topSheet(): HTMLElement | undefined {
  return Array.from(document.querySelectorAll<HTMLElement>("[role=dialog]")).pop();
}

const DIRECTIONS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lets the arrow keys, a remote control's included, move the focus to the nearest control. */
export function useArrowKeys(): void {
  useLayoutEffect(() => {
    document.addEventListener("keydown", moveFocus);
    return () => document.removeEventListener("keydown", moveFocus);
  }, []);
}

function moveFocus(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement as HTMLElement;
  if (!direction || event.altKey || event.metaKey || event.defaultPrevented) return;
  if (keepsKey(from, direction)) return;
  const controls = focusables(topSheet() ?? document.body).filter(
    (control) => focusables(control).length === 0,
  );
  const next = controls.includes(from)
    ? nearest(from, controls, direction)
    : (controls.find((control) => control.matches("[data-action], .button-primary")) ??
      controls[0]);
  if (next) {
    event.preventDefault();
    next.focus();
  }
}

/** Whether the focused control needs the key itself, for its caret or to scroll. */
function keepsKey(control: HTMLElement, [x, y]: [number, number]): boolean {
  if (x) return control.matches("input, textarea");
  if (!control.matches("[tabindex='0']")) return false;
  const below = control.scrollHeight - control.clientHeight - control.scrollTop;
  return (y > 0 ? below : control.scrollTop) > 1;
}

/** The closest control in a direction, preferring one that is in line with `from`. */
function nearest(from: HTMLElement, controls: HTMLElement[], [x, y]: [number, number]) {
  const here = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const control of controls) {
    const there = control.getBoundingClientRect();
    const across = (there.left + there.right - here.left - here.right) / 2;
    const down = (there.top + there.bottom - here.top - here.bottom) / 2;
    const ahead = across * x + down * y;
    const aside = x
      ? Math.max(0, there.top - here.bottom, here.top - there.bottom)
      : Math.max(0, there.left - here.right, here.left - there.right);
    // A neighbour in the same row is not "below" for being a few pixels lower.
    const clear =
      ahead > (x ? Math.min(here.width, there.width) / 4 : Math.min(here.height, there.height) / 2);
    const cost = ahead + (x ? 20 : 3) * aside + Math.abs(across * y + down * x) / 10;
    if (clear && cost < bestCost) [best, bestCost] = [control, cost];
  }
  return best;
}
