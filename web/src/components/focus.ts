const CONTROLS = "a[href], button, input, textarea, select, summary, [tabindex]";

/** The controls inside `root` that the Tab key stops at, in its order. */
export function focusables(root: Element): HTMLElement[] {
  return Array.from(root.querySelectorAll<HTMLElement>(CONTROLS)).filter(
    (control) =>
      control.tabIndex >= 0 && !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}
