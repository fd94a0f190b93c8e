// Evaluated in a page: lists what is missing, off the screen, covered, invisible or too small.
(() => {
  /** What a player must be able to see, and the least size of each: of its words, or its width. */
  const ESSENTIALS = {
    question: { selector: "[data-part=question]", words: 14 },
    hand: { selector: "[data-part=hand] [data-card]", width: 48 },
    trick: { selector: "[data-part=trick] [data-card]", width: 42 },
    upcard: { selector: "[data-part=kitty] [data-card]", width: 36 },
    button: {
      selector: "[data-action]:not([data-part=hand] *), [data-part=actions] > * button, [data-part=actions] > button",
      words: 14,
    },
    shown: { selector: "[data-part=shown] [data-card]", width: 26 },
    hint: { selector: "[data-testid=advice]", words: 11.5 },
    start: { selector: "[data-testid=start]", words: 14 },
    seat: { selector: "[data-part=seat]", words: 11.5 },
    score: { selector: "[data-part=score]", words: 18 },
    trump: { selector: "[data-part=trump]", words: 12 },
  };
  /** No two of these may overlap, unless they are cards of one hand or trick. */
  const PIECES = `[data-part=question] > *, h2[data-part=question], [data-part=banner],
    [data-part=toast], [data-part=side], [data-part=trump], [data-part=seat], [data-part=bid],
    [data-part=seal], [data-part=fate], [data-part=code], [data-part=record], [data-part=kitty],
    [data-part=shown], [data-part=final-score], [data-part=hand] [data-card], [data-part=trick] [data-card],
    p[data-part=question], [data-testid=offline-ready], main button:not([data-part=hand] *)`;
  const TOGETHER = "[data-part=hand], [data-part=trick], [data-part=shown]";
  const TARGET = 44;
  /** No word is smaller than this for a reader who has asked for larger ones. */
  const LEAST_LARGE_WORDS = 14;
  /** A longer run of letters may have to break, and so may an address. */
  const LONGEST_WORD = 12;
  const LEAST_ICON_CONTRAST = 3;

  // Decorations let taps through, which would hide them from the search for what covers a name.
  const solid = new CSSStyleSheet();
  solid.replaceSync(`#app :not([data-card], [data-card] *) {
    &::before, &::after { pointer-events: auto !important }
  }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, solid];

  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((element) => element.getClientRects().length);
  const describe = (element) =>
    `${element.dataset.part ?? element.dataset.card ?? element.localName} ` +
    `"${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);

  function boxOf(element) {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    // The box round a tilted card is larger than the card.
    const slack = element.matches("[data-card], [data-part=seal]") ? 0.07 * width : 0.6;
    return { left: left + slack, top: top + slack, right: right - slack, bottom: bottom - slack };
  }

  const within = (a, b) =>
    a.left >= b.left && a.top >= b.top && a.right <= b.right && a.bottom <= b.bottom;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  function inSight(element, margin = 0) {
    const [x, y] = [margin * innerWidth, margin * innerHeight];
    const screen = { left: x, top: y, right: innerWidth - x, bottom: innerHeight - y };
    const clips = ancestors(element.parentElement)
      .filter((parent) => getComputedStyle(parent).overflow !== "visible")
      .map((parent) => parent.getBoundingClientRect());
    return [screen, ...clips].every((edges) => within(boxOf(element), edges));
  }

  function isCovered(element) {
    // Cards lie on one another, but each shows its corner.
    const { left, top, right, bottom } = boxOf(element);
    const across = element.matches("[data-card]") ? 0.2 : 0.5;
    const found = document.elementFromPoint(left + across * (right - left), (top + bottom) / 2);
    return !(element.closest(TOGETHER) ?? element).contains(found);
  }

  // The root is the tests' own to fade, so that nothing is painted.
  const isFaded = (element) =>
    ancestors(element).slice(0, -1).some((part) => getComputedStyle(part).opacity < 0.35);

  function essentialFaults(element, least) {
    const style = getComputedStyle(element);
    if (isFaded(element) || style.visibility !== "visible") return ["is invisible"];
    if (!inSight(element)) return ["is off the screen"];
    const size = least.width ? element.offsetWidth : Number.parseFloat(style.fontSize);
    return [
      isCovered(element) && "is covered",
      size < (least.width ?? least.words) - 0.05 && `is too small to read, at ${size}`,
    ];
  }

  /** The letters of a name that are not cut off. */
  function lettersShown(name) {
    const shownOf = (part) => {
      const edges = part.getBoundingClientRect();
      // The ellipsis hides the last of those that would fit.
      const cut = part.scrollWidth > part.clientWidth;
      const room = edges.width - (cut ? 0.8 * parseFloat(getComputedStyle(part).fontSize) : -1);
      const range = new Range();
      range.selectNodeContents(part.firstChild);
      while (range.endOffset && range.getBoundingClientRect().width > room) {
        range.setEnd(part.firstChild, range.endOffset - 1);
      }
      return range.toString() + (cut ? "…" : "");
    };
    return [...name.children].map(shownOf).join("");
  }

  function nameFaults() {
    const shown = all("[data-name]").map((name) => [name.dataset.name, lettersShown(name)]);
    return shown.flatMap(([name, letters]) => {
      const others = shown.filter(([other]) => other !== name);
      const parts = letters.split("…").map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
      const couldBe = new RegExp(`^${parts.join(".*")}$`);
      const mistaken = others.find(([other]) => couldBe.test(other));
      return mistaken ? [`"${name}" reads "${letters}", as "${mistaken[0]}" might`] : [];
    });
  }

  /** Each piece of text that is drawn, with its box on each line. Cards and avatars are pictures. */
  function texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
      if (!node.data.trim() || parent.closest(".unseen, svg, [data-card], [class*=avatar]")) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      found.push({ node, parent, lines: linesOf(node) });
    }
    return found;
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width);
  }

  const isStacked = (lines) => lines.some((line) => line.top > lines[0].top + line.height / 2);

  function wordFaults(root, large) {
    return texts(root).flatMap(({ node, parent, lines }) => {
      const size = Number.parseFloat(getComputedStyle(parent).fontSize);
      const tiny = large && size < LEAST_LARGE_WORDS - 0.05;
      const words = isStacked(lines) ? [...node.data.matchAll(/(?<![\w/.:])[A-Za-z’]+(?![\w/]|\.\w)/g)] : [];
      const broken = words
        .filter(([word]) => word.length <= LONGEST_WORD)
        .filter(({ 0: word, index }) => isStacked(linesOf(node, index, index + word.length)));
      return [
        ...(tiny ? [`${describe(parent)} is small in large print, at ${size}`] : []),
        ...broken.map(([word]) => `"${word}" is broken over two lines`),
      ];
    });
  }

  /** Whether anything lies on a name or the words beside it, looking at points a letter apart. */
  function nameIsCovered(name) {
    return texts(name.parentElement).some(({ parent, lines }) => {
      const edges = parent.getBoundingClientRect();
      return lines.some(({ left, right, top, height }) => {
        const end = Math.min(right, edges.right) - 2;
        for (let x = Math.max(left, edges.left) + 2; x < end; x += height / 2) {
          for (const y of [top + 0.35 * height, top + 0.7 * height]) {
            const found = document.elementFromPoint(x, y);
            if (found && !name.parentElement.contains(found)) return true;
          }
        }
        return false;
      });
    });
  }

  /** Words that run out of their control, or are cut off by something that does not scroll. */
  function cutShort(root) {
    return all("*:not(svg, svg *, .unseen, .unseen *, [data-name] *, input)", root)
      .filter((element) => {
        const holds = element.matches("a, button:not([data-part=hand] *), [data-part=side]");
        const clips = getComputedStyle(element).overflowX !== "visible";
        const tooWide = (holds || clips) && element.scrollWidth > element.clientWidth + 1;
        const hidesRows = getComputedStyle(element).overflowY === "hidden";
        return tooWide || (hidesRows && losesARow(element));
      })
      .map((element) => `${describe(element)} is cut short`);
  }

  function losesARow(element) {
    if (element.scrollHeight <= element.clientHeight + 1) return false;
    const { bottom } = element.getBoundingClientRect();
    const isLost = (line) => line.top + 0.7 * line.height > bottom;
    return texts(element).some(({ lines }) => lines.some(isLost));
  }

  const smallTargets = (root) =>
    all("a, button", root)
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < TARGET)
      .map((control) => `${describe(control)} is under ${TARGET} px`);

  function overlaps(pieces) {
    return pieces.flatMap((piece, index) =>
      pieces
        .slice(index + 1)
        .filter((other) => !(piece.closest(TOGETHER) ?? piece).contains(other))
        .filter((other) => overlap(boxOf(piece), boxOf(other)))
        .map((other) => `${describe(piece)} overlaps ${describe(other)}`),
    );
  }

  /** `expected` says how many there must be of some of the essentials. */
  function essentials(expected, kinds = Object.keys(ESSENTIALS)) {
    return kinds.flatMap((kind) => {
      const found = all(ESSENTIALS[kind].selector);
      const faults = found.flatMap((element) =>
        essentialFaults(element, ESSENTIALS[kind])
          .filter(Boolean)
          .map((fault) => `the ${kind} ${describe(element)} ${fault}`),
      );
      const missing = found.length < (expected[kind] ?? 0);
      return missing ? [...faults, `the ${kind} is missing`] : faults;
    });
  }

  /** A table shows everything at once. Only its banner and the record of a game may scroll. */
  function table({ expected, margin, wholeBanner, large }) {
    const main = document.querySelector("main");
    const mayScroll = wholeBanner ? "[data-part=record]" : "[data-part=record], [data-part=banner]";
    const scrollers = [document.documentElement, ...all("*", main).filter(scrolls)]
      .filter((element) => !element.matches(mayScroll))
      .filter((element) => element.scrollHeight > element.clientHeight + 1);
    const pieces = all(PIECES).filter(
      (piece) => piece.offsetHeight && !piece.parentElement.closest("[data-part=banner]"),
    );
    return [
      ...essentials(expected),
      ...scrollers.map((element) => `${describe(element)} scrolls`),
      ...pieces
        .filter((piece) => !inSight(piece, margin))
        .map((piece) => `${describe(piece)} is past the edge`),
      ...overlaps(pieces),
      ...cutShort(main),
      ...smallTargets(main),
      ...nameFaults(),
      ...all("[data-name]", main)
        .filter((name) => !name.closest("[data-part=record], [data-part=banner]"))
        .filter(nameIsCovered)
        .map((name) => `the name ${describe(name)} is covered`),
      ...wordFaults(main, large),
    ];
  }

  /** Any other screen, or a sheet, may scroll downwards, so long as each control can be reached. */
  function page({ expected, large }) {
    const root = all("[role=dialog]").pop() ?? document.body;
    const faults = [
      ...essentials(expected, Object.keys(expected)),
      ...mainButtonFaults(root),
      ...wordFaults(root, large),
      ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
      ...cutShort(root),
      ...smallTargets(root),
      ...nameFaults(),
    ];
    for (const control of all("a, button:enabled", root)) {
      if (control.closest("details:not([open]), fieldset:disabled")) continue;
      control.scrollIntoView({ block: "center" });
      const { left, right } = boxOf(control);
      const reached = left >= 0 && right <= innerWidth && !isCovered(control);
      if (!reached) faults.push(`${describe(control)} cannot be reached`);
    }
    for (const name of all("[data-name]", root).slice(0, 12)) {
      name.scrollIntoView({ block: "center" });
      if (nameIsCovered(name)) faults.push(`the name ${describe(name)} is covered`);
    }
    for (const element of [document.documentElement, ...all("*")]) element.scrollTop = 0;
    return faults;
  }

  /** What starts things is in sight with no scrolling, and leaves room for what it is about. */
  function mainButtonFaults(root) {
    return [
      ...all("[data-testid=start][class*=primary], [class*=footer] :is(a, button)", root)
        .filter((button) => !inSight(button))
        .map((button) => `${describe(button)} is out of sight`),
      ...all("[class*=footer]", root)
        .filter((footer) => footer.offsetHeight > innerHeight / 3)
        .map((footer) => `${describe(footer)} takes over a third of the screen`),
    ];
  }

  /** A colour as red, green, blue and opacity. */
  function channels(colour) {
    const [red, green, blue, opacity = 1] = colour.match(/[\d.]+/g).map(Number);
    return [red, green, blue, opacity];
  }

  function luminance(colour) {
    const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
  }

  /** The colour behind an element: the felt if it is drawn, under each ancestor's background. */
  function behind(element) {
    const root = getComputedStyle(document.documentElement);
    const felt = getComputedStyle(document.body, "::before").backgroundImage !== "none";
    const base = felt ? [15, 82, 60] : channels(root.backgroundColor).slice(0, 3);
    return ancestors(element)
      .slice(0, -2)
      .map((part) => channels(getComputedStyle(part).backgroundColor))
      .reduceRight((under, over) => under.map((value, at) => value + (over[at] - value) * over[3]), base);
  }

  /** Icons that cannot be told from what is behind them. It is meant for forced colours. */
  function icons() {
    const root = all("[role=dialog]").pop() ?? document.body;
    return all("svg", root)
      .filter((icon) => !icon.closest("[data-card], :disabled"))
      .filter((icon) => !isFaded(icon))
      .filter((icon) => {
        const shapes = all("path, circle, use, rect", icon).map((shape) => getComputedStyle(shape));
        const paints = shapes.flatMap(({ fill, stroke }) => [fill, stroke]);
        const inks = paints.filter((paint) => paint.startsWith("rgb")).map(channels);
        const ground = luminance(behind(icon)) + 0.05;
        const contrasts = inks.map((ink) => (luminance(ink) + 0.05) / ground);
        // A watermark is meant to be faint.
        const solidInk = inks.some((ink) => ink[3] > 0.5);
        return solidInk && contrasts.every((ratio) => Math.max(ratio, 1 / ratio) < LEAST_ICON_CONTRAST);
      })
      .map((icon) => `the icon of ${describe(icon.closest("a, button") ?? icon.parentElement)} is invisible`);
  }

  window.screenFaults = { table, page, icons };
})();
