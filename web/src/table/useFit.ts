import { useLayoutEffect } from "preact/hooks";
import { useResize } from "../components/hooks";
import { planFor, textSizes } from "./geometry";

/**
 * A ref for a screen that must hold all its pieces at once, whatever they say.
 *
 * The screen is tried roomy, then with its seats in a row, then with smaller cards too, at each size
 * of text from the reader's own downwards. It keeps the first in which nothing spills. If there is
 * none, a hint gives up its reason, and any other banner scrolls.
 */
export function useFit() {
  const ref = useResize(fit, []);
  useLayoutEffect(() => {
    const screen = ref.current as HTMLElement;
    const refit = () => fit(screen);
    // Words also change with no render here: a hint arrives, or the browser translates the page.
    const observer = new MutationObserver(refit);
    observer.observe(screen, { subtree: true, childList: true, characterData: true });
    // Large print is a style of the root.
    observer.observe(document.documentElement, { attributeFilter: ["style"] });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return ref;
}

const ROOMS = ["roomy", "tight", "tightest"];
/** How much of a hint is shown. The rest is in the sheet that it opens. */
const HINT_LENGTHS = ["whole", "move"];
/** In large print, the other words may shrink this far to make room for more than a hint's move. */
const LEAST_BESIDE_A_HINT = 0.75;

function fit(screen: HTMLElement): void {
  const pixels = (element: Element, property: "fontSize" | "paddingLeft") =>
    Number.parseFloat(getComputedStyle(element)[property]);
  // The screen's padding is half a unit.
  const unit = 2 * pixels(screen, "paddingLeft");
  const root = document.documentElement;
  // The window's height, so that a toast does not change the size of the cards.
  const plan = planFor({ width: screen.clientWidth - unit, height: root.clientHeight }, unit);
  screen.dataset.shape = plan.shape;
  screen.style.setProperty("--dock-width", `${plan.dockWidth}px`);
  screen.style.setProperty("--roomy-card-width", `${plan.cardWidth}px`);
  screen.style.setProperty("--facts-em", `${plan.factsEm}px`);
  const wanted = pixels(root, "fontSize");
  const sizes = textSizes(wanted, unit);
  const large = wanted > 1.05 * unit;
  screen.dataset.print = large ? "large" : "usual";
  // The table and the facts are drawn to scale, but in large print their labels have a floor.
  // A browser too old for max() keeps them as they are.
  const small = `max(0.95em, ${Math.min(...sizes)}px)`;
  screen.style.setProperty("--small-words", large && CSS.supports("font-size", small) ? small : "");
  screen.style.removeProperty("--question-em");
  if (!screen.querySelector("[data-hint]")) largestFit(screen, sizes);
  else if (large) fitHintUnderQuestion(screen, sizes);
  else HINT_LENGTHS.some((length) => largestFit(screen, sizes, length));
}

/** Fits a hint in large print, leaving the question the size that it has with no hint. */
function fitHintUnderQuestion(screen: HTMLElement, sizes: number[]): void {
  const question = largestFit(screen, sizes, "none") ?? Math.min(...sizes);
  screen.style.setProperty("--question-em", `${question}px`);
  HINT_LENGTHS.some((length) => {
    const least = length === "move" ? 0 : LEAST_BESIDE_A_HINT * question;
    const allowed = sizes.filter((size) => size >= least && size <= question);
    return largestFit(screen, allowed, length);
  });
}

/** The first of the sizes at which nothing spills. The screen is left as it was last tried. */
function largestFit(screen: HTMLElement, sizes: number[], hintLength = "whole") {
  screen.dataset.hintLength = hintLength;
  return sizes.find((size) =>
    ROOMS.some((room) => {
      screen.style.fontSize = `${size}px`;
      screen.dataset.room = room;
      return !spills(screen);
    }),
  );
}

/** Whether any piece overflows. It measures by offsets, which a moving card does not disturb. */
function spills(screen: HTMLElement): boolean {
  return Array.from(screen.querySelectorAll<HTMLElement>("[data-fit]")).some((piece) => {
    const tooWide = piece.scrollWidth > piece.clientWidth + 1;
    if (piece.dataset.fit === "across") return tooWide;
    if (piece.dataset.fit === "scrolls")
      return tooWide || piece.scrollHeight > piece.clientHeight + 1;
    return piece.offsetTop + piece.offsetHeight > (piece.offsetParent ?? screen).clientHeight + 1;
  });
}
