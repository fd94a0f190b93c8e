/** Puts every control of the page behind the guard. One with `data-repeats` takes quick presses. */

import { DoubleTapGuard, NEARBY_PX, type Spot } from "./guard";

const CONTROLS = "a[href], button, summary, [role=button], [data-guarded]";
const REPEATERS = "[data-repeats], [role=switch], [aria-pressed], [aria-expanded], summary";
const NOTICES = "[role=status], [role=alert]";
const MARKS = ["aria-disabled", "data-held"];
const PRESS_KEYS = ["Enter", " "];

/** Whether the last thing to go down was a key. Before any press, it may well be a key next. */
export const lastPress = { byKey: true };

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;
const all = () => Array.from(document.querySelectorAll(CONTROLS));
const isMove = (control: Element) => control.hasAttribute("data-action");
const repeats = (control: Element) => control.matches(REPEATERS) && !isMove(control);

function near(spot: Spot): Element[] {
  if (spot === "focus") return all().filter((control) => control === document.activeElement);
  // Nothing behind a sheet can be pressed.
  const sheet = Array.from(document.querySelectorAll("[role=dialog]")).pop()?.parentElement;
  return all().filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const across = Math.max(left - spot.x, spot.x - right, 0);
    const down = Math.max(top - spot.y, spot.y - bottom, 0);
    return Math.hypot(across, down) <= NEARBY_PX && (!sheet || sheet.contains(control));
  });
}

/** Sets or clears `aria-disabled`. `data-held` shows that the guard set it, not the component. */
function mark(control: Element, held: boolean): void {
  if (held && control.getAttribute("aria-disabled") !== "true") {
    for (const name of MARKS) control.setAttribute(name, "true");
  } else if (!held && control.hasAttribute("data-held")) {
    for (const name of MARKS) control.removeAttribute(name);
  }
}

export const guard = new DoubleTapGuard<Element>(
  {
    all,
    near,
    question: (control) => control.closest(NOTICES)?.textContent ?? "",
    isMove,
    repeats,
    mark,
  },
  (task, ms) => {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
);

function onPointerDown({ target, clientX: x, clientY: y }: PointerEvent): void {
  lastPress.byKey = false;
  guard.begin(controlAt(target), { x, y });
}

function onKeyDown(event: KeyboardEvent): void {
  const control = controlAt(event.target);
  lastPress.byKey = true;
  if (!PRESS_KEYS.includes(event.key)) guard.release();
  else if (!event.repeat) guard.begin(control, "focus");
  // A key held down would otherwise answer one prompt after another.
  else if (control && !repeats(control)) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const control = controlAt(event.target);
  // A script's click is never half of a double tap.
  if (!control || !event.isTrusted) return;
  const spot = event.detail ? { x: event.clientX, y: event.clientY } : "focus";
  if (guard.press(control, spot)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Starts listening for presses, and swallows those that the guard refuses. */
export function guardPresses(): void {
  document.addEventListener("pointerdown", onPointerDown, true);
  document.addEventListener("pointercancel", () => guard.begin(null, "focus"), true);
  document.addEventListener("keydown", onKeyDown, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("click", () => guard.recheck());
  document.addEventListener("input", () => guard.release(), true);
  document.addEventListener("focusin", () => guard.recheck(), true);
  new MutationObserver(() => guard.recheck()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-action"],
  });
}
