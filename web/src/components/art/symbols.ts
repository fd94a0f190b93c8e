import type { Rank, Suit } from "../../protocol/values";

/**
 * The SVG paths of the suits, no-trump and the joker's star. Each fills a 100-unit square centred
 * on the origin.
 */
export const SUIT_PATHS: Record<Suit | "N" | "star", string> = {
  C: "M-4 12A23 23 0 1 1-17-13a23 23 0 1 1 34 0A23 23 0 1 1 4 12Q5 37 19 49h-38Q-5 37-4 12z",
  D: "M0-51Q17-23 40 0 17 23 0 51-17 23-40 0-17-23 0-51z",
  H: "M0 48C-13 26-47 7-47-21c0-29 39-35 47-4 8-31 47-25 47 4C47 7 13 26 0 48z",
  S: "M0-50C13-29 45-13 45 11c0 23-30 29-41 9q2 19 14 29h-36q12-10 14-29c-11 20-41 14-41-9C-45-13-13-29 0-50z",
  N: "M0-50a50 50 0 1 0 .01 0zM-20-31L31 20A37 37 0 0 0-20-31zM20 31L-31-20A37 37 0 0 0 20 31z",
  star: "M0-52L14-17l38 3-29 24 9 37L0 27l-32 20 9-37-29-24 38-3z",
};

/**
 * The SVG path of each corner index. They are drawn, so a card looks the same before any font has
 * loaded.
 */
export const RANK_STROKES: Record<Rank, string> = {
  7: "M-13 0h26Q0 18-4 42",
  8: "M0 0c-15 0-15 19 0 19S15 0 0 0zM0 19c-18 0-18 23 0 23s18-23 0-23z",
  9: "M13 13a13 13 0 1 0 0 .1C14 31 8 43-8 42",
  T: "M-19 4l5-4v42M8 0C-5 0-5 42 8 42S21 0 8 0z",
  J: "M-2 0h12v29c0 17-22 17-23 2",
  Q: "M0 0c-20 0-20 42 0 42S20 0 0 0zM3 30l13 15",
  K: "M-12 0v42M13 0l-25 26M-3 17l17 25",
  A: "M-15 42L0 0l15 42M-10 30h20",
};
