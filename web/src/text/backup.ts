import { counted } from "./table";

export const backupText = {
  title: "Your games",
  kept: "They are kept only on this device, and this browser has agreed not to clear them.",
  mayBeCleared:
    "They are kept only on this device, and a browser short of space may clear them. Export a copy to keep, or to move to another device.",
  export: "Export",
  import: "Import",
  fileName: (day: string) => `euchre-${day}.json`,
  confirm: "Import this file?",
  cancel: "Cancel",
  adds: (count: number) =>
    count ? `Adds ${counted(count, "finished game")}.` : "It has no finished games that are new.",
  alreadyHere: (count: number) => `Skips ${counted(count, "game")} that you already have.`,
  bringsGame: (score: string) => `Brings a game in progress, at ${score}.`,
  replacesGame: (score: string) => `Replaces your game in progress with one at ${score}.`,
  settings: "Uses the file’s settings.",
  imported: "Imported",
  refused: (reason: string) => `${reason} Nothing was changed.`,
};

export const backupRefusals = {
  tooLarge: (megabytes: number) => `That file is over ${megabytes} MB, too large to be an export.`,
  unreadable: "That file could not be opened.",
  empty: "That file is empty.",
  notOurs: "That file was not exported from Euchre.",
  isRecord: "That is the record of one game. Open it from Review instead.",
  cutShort: "That file is damaged: it has been cut short or garbled.",
  altered: "That file is damaged: its contents have changed since it was exported.",
  newer: "That file is from a newer release. Update the app, then try again.",
  badGame: (number: number) => `That file is damaged: game ${number} in it cannot be read.`,
  cannotCheck: "The file’s game in progress cannot be checked without a connection.",
  notStored: "This browser’s storage is full or blocked.",
};
