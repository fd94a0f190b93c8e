/**
 * What the device knows of the server's copy. It is kept beside the records, so that the two are
 * lost together, and is no part of an export. Losing it costs only a longer sync.
 */

import type { Collection, Key } from "./collections";

/** Says that a copy holds all that is in one of the device's records. */
export interface Receipt {
  key: string;
  copy: string;
  /** The server's name for what it holds. */
  digest: string;
  /** Whether the record has been rewritten since. */
  isStale: boolean;
}

/** How far the device has read in a copy. */
export interface CopyPlace {
  copy: string | null;
  after: number;
  /** The release that passed over a record, if any did. */
  skippedBy?: string;
}

export const PLACE = "copy";

export const receiptKey = ({ store }: Collection<unknown>, key: Key) => `receipt ${store} ${key}`;

export const receipts: Collection<Receipt> = {
  store: "games",
  keys: ["receipt", "receipt~"],
  keyOf: ({ key }) => key,
  isValid: (found): found is Receipt => typeof Object(found).digest === "string",
  revisionOf: () => 1,
  related: ({ key }) => [key, key],
  merge: (_, incoming) => incoming,
};

export const copyPlace: Collection<CopyPlace> = {
  store: "games",
  keys: [PLACE, PLACE],
  keyOf: () => PLACE,
  isValid: (found): found is CopyPlace => Number.isSafeInteger(Object(found).after),
  revisionOf: () => 1,
  related: () => [PLACE, PLACE],
  merge: (_, incoming) => incoming,
};
