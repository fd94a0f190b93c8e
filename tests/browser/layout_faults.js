// Evaluated in a page: lists whatever scrolls, leaves the screen, overlaps, clips or is too small.
({ names, margin }) => {
  const PIECES = `.button, .notice, .facts-side, .facts-trump, .seat-plate, .seat-bid, .moment-seal,
    .trick:not(.trick-swept) .card,
    .held .card, .kitty:not(.kitty-aside) .kitty-cards, .kitty-fate, .dock-prompt > *,
    .big-side-facts, .score-cards .card, .big-prompt, .big-result, .big-code,
    .ending-winners > *, .ending-record, .home-fan .card, .home-brand > :not(.home-fan)`;
  const MAY_OVERLAP = ".trick, .held, .score-cards, .home-fan, .notice";
  // The box round a tilted card is larger than the card.
  const SLACK = 0.06;

  const faults = [];
  const name = (element) => `${element.className || element.tagName} "${element.textContent}"`;
  const boxOf = (element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const slack = element.matches(".card, .moment-seal") ? SLACK * width : 0.5;
    return { left: left + slack, top: top + slack, right: right - slack, bottom: bottom - slack };
  };

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push("the page scrolls");
  const main = document.querySelector("main");
  if (main.scrollHeight > main.clientHeight + 1) faults.push("the screen scrolls");

  const pieces = [...document.querySelectorAll(PIECES)].filter((piece) => piece.offsetHeight);
  pieces.forEach((piece, index) => {
    const a = boxOf(piece);
    const across = Math.min(a.left, clientWidth - a.right) / clientWidth;
    const down = Math.min(a.top, clientHeight - a.bottom) / clientHeight;
    if (Math.min(across, down) < margin) faults.push(`${name(piece)} is past the edge`);
    for (const other of pieces.slice(index + 1)) {
      const b = boxOf(other);
      const apart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
      if (!apart && !piece.closest(MAY_OVERLAP)?.contains(other)) {
        faults.push(`${name(piece)} overlaps ${name(other)}`);
      }
    }
  });

  for (const element of document.querySelectorAll("main :not(svg, svg *, .unseen, .unseen *)")) {
    const clips = element.matches(".button") || getComputedStyle(element).overflowX !== "visible";
    const shortensName = names.some((player) => element.textContent.includes(player));
    if (clips && element.scrollWidth > element.clientWidth + 1 && !shortensName) {
      faults.push(`${name(element)} is cut short`);
    }
    if (element.matches("a, button") && Math.min(element.offsetWidth, element.offsetHeight) < 44) {
      faults.push(`${name(element)} is under 44 px`);
    }
  }
  return faults;
};
