import { devicesText as text } from "../../text/devices";

const KINDS: [mark: string, label: string][] = [
  ["iPhone", "iPhone"],
  ["iPad", "iPad"],
  ["Android", "Android"],
  ["CrOS", "Chromebook"],
  ["Macintosh", "Mac"],
  ["Windows", "Windows"],
  ["Linux", "Linux"],
];

/** What this device is called in its owner's list. */
export function deviceLabel(): string {
  const { userAgent, maxTouchPoints } = navigator;
  const label = KINDS.find(([mark]) => userAgent.includes(mark))?.[1] ?? text.unknownDevice;
  // An iPad says that it is a Mac, and an Android tablet only leaves out "Mobile".
  if (label === "Mac" && maxTouchPoints > 1) return "iPad";
  if (label === "Android") return userAgent.includes("Mobile") ? "Android phone" : "Android tablet";
  return label;
}
