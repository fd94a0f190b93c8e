/** Finds the part of a name to keep in sight when there is no room for all of it. */

/** Names that begin with this many of the same letters look alike once they are cut short. */
const ALIKE = 3;
const INITIALS = 3;

const isLetter = (character = "") => character.toUpperCase() !== character.toLowerCase();

/**
 * Where the part of a name begins that must stay in sight to tell it from the others: the "M" of
 * "Christopher M". It is 0 for a name that its first letters tell well enough.
 */
export function tellingPart(name: string, among: readonly string[]): number {
  const shared = Math.max(0, ...among.map((other) => sharedStart(name, other)));
  if (shared < ALIKE || shared === name.length) {
    const lastWord = name.lastIndexOf(" ") + 1;
    return name.length - lastWord <= INITIALS ? lastWord : 0;
  }
  // Where another name runs on past this one's space, only the space tells the two apart.
  const runsOn = among.some((other) => sharedStart(name, other) === shared && other[shared]);
  const word = name.lastIndexOf(" ", runsOn ? shared - 1 : shared) + 1;
  if (word > 0 && shared - word < ALIKE) return word;
  // A joined script or an emoji cannot be parted in the middle.
  const within = shared - 1;
  return isLetter(name[within - 1]) && isLetter(name[within]) ? within : word;
}

/** How many letters two different names begin with in common, in either case. */
function sharedStart(name: string, other: string): number {
  if (name === other) return 0;
  let length = 0;
  while (length < name.length && name[length]?.toLowerCase() === other[length]?.toLowerCase()) {
    length++;
  }
  return length;
}
