import { useLayoutEffect } from "preact/hooks";

/** Puts a class on <html> while a screen is shown, which lets the screen choose the size of a rem. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}
