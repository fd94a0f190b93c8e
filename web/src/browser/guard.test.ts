import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ANSWER_MS, DOUBLE_TAP_MS, DoubleTapGuard, NEARBY_PX } from "./guard";

/** A control on a page that has one dimension. */
interface Control {
  x: number;
  question?: string;
  move?: boolean;
  repeats?: boolean;
  marked?: boolean;
}

function pageOf(...controls: Control[]) {
  const page = { controls, focus: controls[0] };
  const guard = new DoubleTapGuard<Control>(
    {
      all: () => page.controls,
      near: (spot) =>
        page.controls.filter((one) =>
          spot === "focus" ? one === page.focus : Math.abs(one.x - spot.x) <= NEARBY_PX,
        ),
      question: (control) => control.question ?? "",
      isMove: (control) => Boolean(control.move),
      repeats: (control) => Boolean(control.repeats),
      mark: (control, marked) => Object.assign(control, { marked }),
    },
    (task, ms) => {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
  );
  return {
    guard,
    /** `heldFor` is how long the finger stays down. A refusal must have been marked beforehand. */
    tap(control: Control, heldFor = 0) {
      const { marked } = control;
      const spot = { x: control.x, y: 0 };
      guard.begin(control, spot);
      wait(heldFor);
      const counts = guard.press(control, spot);
      guard.recheck();
      if (!counts) expect(marked).toBe(true);
      return counts;
    },
    enter: () => page.focus && guard.press(page.focus, "focus"),
    show(...shown: Control[]) {
      Object.assign(page, { controls: shown, focus: shown[0] });
      guard.recheck();
    },
  };
}

const wait = (ms: number) => vi.advanceTimersByTime(ms);
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a double tap is one press, even if the second finger lifts late", () => {
  const next: Control = { x: 0 };
  const { tap } = pageOf(next);
  expect(tap(next)).toBe(true);
  wait(DOUBLE_TAP_MS - 1);
  expect(tap(next, 100)).toBe(false);
  expect([next.marked, tap(next)]).toEqual([false, true]);
});

test("a control elsewhere is never held", () => {
  const [first, elsewhere] = [{ x: 0 }, { x: 100 }];
  const { tap } = pageOf(first, elsewhere);
  expect([tap(first), tap(elsewhere), tap(first)]).toEqual([true, true, true]);
});

test("a control that repeats takes every press, but not one meant for what it replaced", () => {
  const [menu, toggle] = [{ x: 0 }, { x: 0, repeats: true }];
  const { tap, show } = pageOf(menu);
  tap(menu);
  show(toggle);
  expect(tap(toggle)).toBe(false);
  wait(DOUBLE_TAP_MS);
  expect([tap(toggle), tap(toggle), tap(toggle)]).toEqual([true, true, true]);
});

test("a question that a slow answer brings is held from when it arrives", () => {
  const yes = { x: 0, question: "Let Eve in?" };
  const { tap, show } = pageOf(yes);
  tap(yes);
  wait(ANSWER_MS - 1);
  show(Object.assign(yes, { question: "Let Fay in?" }));
  wait(DOUBLE_TAP_MS - 1);
  expect(tap(yes)).toBe(false);
  wait(1);
  expect(tap(yes)).toBe(true);
});

test("what arrives long after a press is live at once", () => {
  const [join, start] = [{ x: 0 }, { x: 0 }];
  const { tap, show } = pageOf(join);
  tap(join);
  wait(ANSWER_MS);
  show(start);
  expect(tap(start)).toBe(true);
});

test("a second Enter does not press what has taken the focus, wherever that is", () => {
  const { enter, show } = pageOf({ x: 0 });
  expect(enter()).toBe(true);
  show({ x: 300 });
  expect(enter()).toBe(false);
  wait(DOUBLE_TAP_MS);
  expect(enter()).toBe(true);
});

test("no move is offered while one is held, or when a prompt follows a press closely", () => {
  const [close, pass, elsewhere] = [{ x: 0 }, { x: 0, move: true }, { x: 100 }];
  const { guard, tap, show } = pageOf(close);
  for (const cause of [() => show(pass), () => guard.newPrompt()]) {
    show(close, elsewhere);
    tap(close);
    expect(guard.movesHeld.value).toBe(false);
    cause();
    expect(guard.movesHeld.value).toBe(true);
    wait(ANSWER_MS);
    expect(guard.movesHeld.value).toBe(false);
  }
});

test("a lifted card takes its second tap, unless that began before the prompt", () => {
  const [card, spot] = [
    { x: 0, move: true },
    { x: 0, y: 0 },
  ];
  const { guard, tap } = pageOf(card);
  tap(card);
  guard.release();
  expect([guard.movesHeld.value, tap(card)]).toEqual([false, true]);
  wait(ANSWER_MS);
  guard.begin(card, spot);
  guard.newPrompt();
  expect(guard.press(card, spot)).toBe(false);
});
