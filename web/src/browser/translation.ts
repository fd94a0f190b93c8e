/**
 * A browser translates a page by swapping its text nodes for <font> elements, and Preact would go
 * on writing to the nodes that were taken out. So they are put back, empty. When the app next
 * changes an element's children, the element gets its own words again, to be translated afresh.
 */

interface Translated {
  /** Our text nodes, and what each said. */
  words: Map<Text, string>;
  standIns: Set<ChildNode>;
}

const translated = new WeakMap<Node, Translated>();

const isFont = (node: Node) => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;
const added = (record: MutationRecord) => Array.from(record.addedNodes) as ChildNode[];
const removed = (record: MutationRecord) => Array.from(record.removedNodes);

/** Keeps the app's text up to date under `root` while the browser translates the page. */
export function allowTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    byElement(records).forEach((changes, element) => {
      if (changes.some((change) => added(change).some(isFont))) putBack(element, changes);
      else untranslate(element, changes);
    });
    observer.takeRecords(); // They are of what was just done here.
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function byElement(records: MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const element = isText(record.target) ? record.target.parentNode : record.target;
    if (element && !isFont(element)) groups.set(element, [...(groups.get(element) ?? []), record]);
  }
  return groups;
}

/** Restores our text nodes, emptied, beside the translator's <font> elements. */
function putBack(element: Node, changes: MutationRecord[]): void {
  const state: Translated = translated.get(element) ?? { words: new Map(), standIns: new Set() };
  translated.set(element, state);
  const before = childrenBefore(element, changes);
  for (const child of Array.from(element.childNodes)) {
    if (!before.includes(child)) state.standIns.add(child);
  }
  let next: Node | null = null;
  for (const child of before.reverse()) {
    if (isText(child) && child.parentNode !== element && !state.standIns.has(child)) {
      // It may have been moved into its stand-in, which must keep the words.
      child.replaceWith(child.cloneNode());
      if (child.data) state.words.set(child, child.data);
      child.data = "";
      element.insertBefore(child, next);
    }
    if (child.parentNode === element) next = child;
  }
}

/** An element's children as they were before `changes`. */
function childrenBefore(element: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = Array.from(element.childNodes);
  for (const change of [...changes].reverse()) {
    children = children.filter((child) => !added(change).includes(child as ChildNode));
    const place = change.previousSibling ? children.indexOf(change.previousSibling) + 1 : 0;
    children.splice(place, 0, ...removed(change));
  }
  return children;
}

/** Removes an element's translation, and gives our text nodes their words again. */
function untranslate(element: Node, changes: MutationRecord[]): void {
  const state = translated.get(element);
  if (!state) return;
  translated.delete(element);
  // "Show original" takes the stand-ins away itself, and may leave copies of our text.
  const reverted = changes.some((change) => removed(change).some(isFont));
  for (const change of changes) {
    if (isText(change.target)) state.words.delete(change.target);
    for (const copy of added(change).filter(isText)) {
      if (reverted && !state.words.has(copy)) copy.remove();
    }
  }
  for (const standIn of state.standIns) standIn.remove();
  for (const [text, words] of state.words) text.data = words;
}
