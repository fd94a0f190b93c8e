export const codeInLink = (text: string) => /\/(?:j|tv)\/([a-z]{4})\b/i.exec(text)?.[1];

/** The room code in whatever was typed or pasted: ` abcd `, `A B C D`, or a whole link. */
export function readCode(typed: string): string {
  return (codeInLink(typed) ?? typed).replace(/[^a-z]/gi, "").toUpperCase();
}

export const isCode = (code: string) => code.length === 4;
