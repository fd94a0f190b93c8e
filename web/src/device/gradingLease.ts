/** Lets one tab at a time grade games. Web Locks would do, but plain HTTP has none. */

import { persisted, storedForm, withDefaults } from "../browser/persisted";
import { randomId } from "./gameStore";

/** A tab that has been silent for so long has crashed, or has been put to sleep. */
const LEASE_MS = 15_000;
const FREE = { tab: "", at: 0 };

const thisTab = randomId();
const lease = persisted("grading", 1, (found) => withDefaults(FREE, found));

/** Read afresh: if two tabs wrote at once, each was told of the other's write, and one is wrong. */
const holder = () => withDefaults(FREE, storedForm("grading")?.value);

export const gradingLease = {
  /** Takes or renews the lease. It gives false if another tab has it. */
  take(): boolean {
    const { tab, at } = holder();
    if (tab !== thisTab && Math.abs(Date.now() - at) < LEASE_MS) return false;
    lease.set({ tab: thisTab, at: Date.now() });
    return true;
  },

  release(): void {
    if (holder().tab === thisTab) lease.set(FREE);
  },
};

addEventListener("pagehide", gradingLease.release);
