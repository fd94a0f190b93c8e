/** Small hooks for the window and for timing, which know nothing of the game. */
import { type Inputs, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { common } from "../text/common";

/** Names the browser's tab while a screen is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = common.pageTitle(title);
    return () => {
      document.title = common.appName;
    };
  }, [title]);
}

/** Puts a class on <html> while a screen is shown, which lets the screen choose the size of a rem. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}

/** Whether a media query about the window's size holds. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const check = () => setMatches(matchMedia(query).matches);
    check();
    addEventListener("resize", check);
    return () => removeEventListener("resize", check);
  }, [query]);
  return matches;
}

/** A ref for an element. `fit` runs before it is first painted, and whenever its size changes. */
export function useResize(fit: (element: HTMLElement) => void, inputs: Inputs) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => fit(element));
    fit(element);
    observer.observe(element);
    return () => observer.disconnect();
  }, inputs);
  return ref;
}

/** Keeps the screen on where the browser allows it, which is never over plain HTTP. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const request = () => {
      lock = lock.then((held) =>
        held?.released === false || document.hidden
          ? held
          : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    };
    request();
    // The browser drops the lock whenever the page is hidden, and Safari grants one only on a tap.
    const events = ["visibilitychange", "click"];
    for (const event of events) document.addEventListener(event, request);
    return () => {
      for (const event of events) document.removeEventListener(event, request);
      lock.then((held) => held?.release());
    };
  }, []);
}

/** Whether `condition` has been true for at least `ms`. */
export function useTrueFor(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}

/** True for a moment after `step` changes, but not on arrival: a reload replays no animation. */
export function useFresh(step: number, milliseconds: number): boolean {
  const [settled, setSettled] = useState(step);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(step), milliseconds);
    return () => clearTimeout(timer);
  }, [step, milliseconds]);
  return step !== settled;
}
