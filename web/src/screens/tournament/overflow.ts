/** Two ways to show more than a big screen has room for: shrinking it, and scrolling it. */

import type { RefObject } from "preact";
import { type Inputs, useEffect, useRef } from "preact/hooks";
import { useResize } from "../../components/hooks";

/** A ref for a box. It calls `fit` whenever the box's size, its `words` or their font changes. */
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

const PAGE_MS = 7000;
/** A page starts with the end of the last, which a heading may have covered. */
const PAGE_SHARE = 0.8;

/**
 * A ref for a long list that scrolls by itself, a page at a time, since nobody scrolls a
 * television. It waits while the list is hovered over or focused.
 */
export function useTurningPages<List extends HTMLElement>(given?: RefObject<List>) {
  const own = useRef<List>(null);
  const list = given ?? own;
  useEffect(() => {
    const timer = setInterval(() => {
      const box = list.current;
      if (!box || box.matches(":hover, :focus-within")) return;
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTop = atEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_SHARE;
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return list;
}
