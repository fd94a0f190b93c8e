/** A family's rules as the query of a link, such as `?name=Smiths&joker=true&target=11`. */

import { OPTIONS } from "./generated/rulebook";
import { USUAL } from "./generated/usual";
import { type OptionEntry, settingOf, under } from "./rulebook";
import type { GameOptions } from "./types";

export interface NamedRules {
  name: string;
  options: GameOptions;
}

export type LinkFault =
  | { fault: "value"; entry: OptionEntry; written: string }
  | { fault: "conflict"; entry: OptionEntry }
  | { fault: "unknown"; written: string };

export const LONGEST_NAME = 24;

/** What chat apps and mail programs add to a link. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|si)$/;

export function writeRules({ name, options }: NamedRules): string {
  const query = new URLSearchParams();
  query.set("name", name);
  for (const entry of OPTIONS) {
    const value = settingOf(options, entry);
    if (value !== entry.usual) query.set(entry.name, String(value));
  }
  return `?${query}`;
}

/** The rules in a link's query, or what is wrong with it. */
export function readRules(search: string): NamedRules | LinkFault {
  const query = new URLSearchParams(search);
  const options = { ...USUAL };
  for (const [key, written] of query) {
    if (key === "name" || TRACKING.test(key)) continue;
    const entry = OPTIONS.find(({ name }) => name === key);
    if (!entry) return { fault: "unknown", written: key.slice(0, LONGEST_NAME) };
    // A link at the end of a sentence may take the full stop, or the next words, with it.
    const word = /^\w*/.exec(written.trim().toLowerCase())?.[0];
    const choice = entry.choices.find(({ value }) => String(value) === word);
    if (!choice) return { fault: "value", entry, written: written.slice(0, LONGEST_NAME) };
    Object.assign(options, { [key]: choice.value });
  }
  const entry = OPTIONS.find(
    (one) => one.conflicts && settingOf(options, one) !== one.usual && !under(options, one.applies),
  );
  if (entry) return { fault: "conflict", entry };
  return { name: (query.get("name") ?? "").trim().slice(0, LONGEST_NAME), options };
}
