const LETTERS = "BCDFGHJKLMNPRSTVWXZ";
/** Normalising a run of accents takes quadratic time. */
const LONGEST_READ = 1000;

/** Undoes what a link or a phone's keyboard does to letters. A stray % is left as it is. */
const plain = (typed: string) =>
  (new URLSearchParams(`text=${typed.replace(/&/g, " ")}`).get("text") ?? "")
    .slice(0, LONGEST_READ)
    .normalize("NFKC")
    .toUpperCase();

export const codeInLink = (text: string) => /\/(?:J|TV)\/[^A-Z]*([A-Z]{4})/.exec(plain(text))?.[1];

/** The code in what somebody typed or pasted, however a keyboard or a chat app dressed it. */
export function readCode(typed: string): string | null {
  const words = plain(typed).match(/[A-Z]+/g) ?? [];
  const bare = words.join("").length === 4 ? words.join("") : undefined;
  const isCode = new RegExp(`^(?!HTTP)[${LETTERS}]{4}$`);
  const [code, another] = new Set(words.filter((word) => isCode.test(word)));
  return codeInLink(typed) ?? bare ?? (code && !another ? code : null);
}
