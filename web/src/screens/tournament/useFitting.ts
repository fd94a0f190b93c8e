import type { RefObject } from "preact";
import type { Inputs } from "preact/hooks";
import { useEffect } from "preact/hooks";
import { useResize } from "../../table/useResize";

/** A ref for a box that is fitted to its words: again when it, they or their font changes. */
export function useFitting<Box extends HTMLElement>(
  fit: (box: HTMLElement) => void,
  words: Inputs,
) {
  const ref = useResize(fit, words);
  useEffect(() => {
    const refit = () => ref.current && fit(ref.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => document.fonts.removeEventListener("loadingdone", refit);
  }, []);
  return ref as RefObject<HTMLElement> as RefObject<Box>;
}
