/** The words for a person's devices, and for the server's copy of their games. */
import type { CopyView, LinkParty } from "../protocol/types";

const megabytes = (bytes: number) => `${Number((bytes / 1e6).toFixed(1))} MB`;

const withOthers = ({ devices }: LinkParty) =>
  devices > 1 ? ` and ${devices - 1} more device${devices > 2 ? "s" : ""}` : "";

export const devicesText = {
  title: "Your devices",
  about: "On each of these you are the same person, with the same seats.",
  aboutOne: "Add your tablet or computer, and you are the same person there, with the same seats.",
  unknownDevice: "Device",
  thisDevice: "This device",
  added: (day: string) => `Added ${day}`,
  add: "Add a device",
  haveLink: "I have a link",
  remove: "Remove",
  removeLabel: (device: string) => `Remove ${device}`,
  removeQuestion: "It will lose your seats and your copy at once. Games that are on it stay on it.",
  keep: "Keep it",
  removed: "Removed",
  unreachable: "The server cannot be reached.",
  noServer: "This copy of Euchre has no server. Export and Import move your games between devices.",
};

export const linkText = {
  nameHint: "Your other device will show it.",
  showCode: "Show the code",
  scan: "Scan this with your other device, or open the link there.",
  private: "It works once, for ten minutes. It is for you alone: do not send it to a friend.",
  shared: "Add this device to my Euchre",
  paste: "The link from your first device",
  pasteHint: "On that device, press Add a device.",
  notALink: "That is not a whole link. Copy it again.",
  open: "Open the link",
  isThisYou: "Is this you?",
  party: (party: LinkParty) => `on ${party.label || "another device"}${withOthers(party)}`,
  joining:
    "Say yes only if you made this link yourself. Both devices will have your seats and games.",
  approving: "Say yes only if that device is yours. It will see your cards and your games.",
  yes: "Yes, that is me",
  no: "No",
  cancel: "Cancel",
  confirmThere: "Now say yes on your first device.",
  openElsewhere: "This link was made here. Open it on your other device.",
  done: "Your devices are linked",
  cancelled: "The link was cancelled. Nothing was changed.",
};

export const copyText = {
  title: "Your games",
  switch: "Keep a copy on this server",
  switchHint: "It brings your games, practice and grades to each of your devices.",
  use: ({ size, quota }: CopyView) =>
    `It holds ${size && size < 1e5 ? "under 0.1 MB" : megabytes(size)} of ${megabytes(quota)}.`,
  terms: ({ days_kept }: CopyView) =>
    `No other player can read it. It is deleted after ${days_kept} days without a visit.`,
  off: "Nothing is uploaded. Each device has only its own games.",
  syncing: "Bringing it up to date…",
  upToDate: "It is up to date.",
  tooLarge: (count: number) =>
    `${count === 1 ? "One record is" : `${count} records are`} over 1 MB, and only on this device.`,
  delete: "Delete the copy",
  deleteQuestion:
    "This empties the server’s copy, and turns it off on all your devices. Each device keeps the games that it has.",
  keep: "Keep it",
  deleteAgreed: "Delete",
  deleted: "The copy is deleted",
};
