/** Reads room codes and links. A code has four letters, or more on a busy server. */

const CODE = /^(?!HTTPS?$)[BCDFGHJKLMNPRSTVWXZ]{4,12}$/;
/** Normalising a run of accents takes quadratic time. */
const LONGEST_READ = 1000;

/** Undoes what a link or a phone's keyboard does to letters. A stray % is left as it is. */
const plain = (typed: string) =>
  (new URLSearchParams(`text=${typed.replace(/&/g, " ")}`).get("text") ?? "")
    .slice(0, LONGEST_READ)
    .normalize("NFKC")
    .toUpperCase();

export function codeInLink(text: string): string | undefined {
  const word = /\/(?:J|TV)\/[^A-Z]*([A-Z]{4,})/.exec(plain(text))?.[1];
  // A sentence may follow a link with no space between.
  return word && (CODE.test(word) ? word : word.slice(0, 4));
}

/** The room's id, which keeps a link leading there after the room has given up its code. */
export const idInLink = (text: string) =>
  /ROOM=((?:TOURNAMENT:)?[0-9A-F]{16})/.exec(plain(text))?.[1]?.toLowerCase();

/** What follows `/j/` or `/tv/` in a room's address. */
export const linkEnd = (code: string, id?: string) => (id ? `${code}?room=${id}` : code);

/** The code in what somebody typed or pasted, however a keyboard or a chat app dressed it. */
export function readCode(typed: string): string | null {
  const words = plain(typed).match(/[A-Z]+/g) ?? [];
  const letters = words.join("");
  const bare = letters.length === 4 || CODE.test(letters) ? letters : undefined;
  const [code, another] = new Set(words.filter((word) => CODE.test(word)));
  return codeInLink(typed) ?? bare ?? (code && !another ? code : null);
}
