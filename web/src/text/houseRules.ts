/** The words for choosing, naming and sharing house rules. */
import type { LinkFault } from "../protocol/rulesLink";

export const houseRulesText = {
  sets: "Sets of rules",
  ownRules: "Your own rules",
  everyRule: "Change any rule",
  other: "Other",
  name: "Name these rules",
  nameHint: "You will find them here next time, in solo and when you host.",
  blankName: "Type a name first, such as your family’s.",
  tooMany: (most: number) => `This device keeps up to ${most} sets. Forget one first.`,
  keep: "Keep",
  nameTaken: (name: string, rules: string) => `You already have rules called “${name}”: ${rules}.`,
  replace: "Replace them",
  keepBoth: (name: string) => `Keep these as “${name}”`,
  forget: "Forget",
  forgotten: (name: string) => `“${name}” is forgotten.`,
  undo: "Undo",
  shareWords: (name: string) => `Our Euchre rules: ${name}`,
  turnedOff: (label: string, why: string) => `“${label}” is now off. ${why}`,
  differences: "What differs from the standard game",

  shared: "Shared rules",
  standard: "These are the standard rules.",
  keepShared: "Keep these rules",
  kept: "Kept. You will find them under House rules, in solo and when you host.",
  playShared: "Play solo with them",
  linkFault(found: LinkFault): string {
    const why =
      found.fault === "unknown"
        ? `There is no rule called “${found.written}” here.`
        : found.fault === "value"
          ? `“${found.entry.label}” cannot be “${found.written}”.`
          : found.entry.whyNot;
    return `This link to a family’s rules cannot be used. ${why} Ask for the link again.`;
  },
};
