import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const PAGE_MS = 7000;
/** A page starts with the end of the last, which a heading may have covered. */
const PAGE_SHARE = 0.8;

/** Nobody scrolls a television, so a long list moves on by itself unless somebody is at it. */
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
