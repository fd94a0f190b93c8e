import { Store } from "../browser/store";

/** Asks the browser not to clear this device's games to make room, and knows its answer. */
export class StoragePermission {
  readonly granted = new Store(false);
  private asked = false;

  /** A page on plain HTTP has no `storage`. */
  constructor(private readonly storage?: Pick<StorageManager, "persist" | "persisted">) {}

  /**
   * Asks once. Some browsers put the question to the player, so call it when there is a game to
   * keep.
   */
  ask(): void {
    if (this.asked) return;
    this.asked = true;
    this.note(this.storage?.persist?.());
  }

  check(): void {
    this.note(this.storage?.persisted?.());
  }

  private note(answer: Promise<boolean> | undefined): void {
    answer?.then((granted) => this.granted.set(granted)).catch(() => {});
  }
}

/**
 * Whether this is Safari or any browser on an iPhone, which clear a site unvisited for seven days.
 */
export const clearsUnvisitedSites = (userAgent: string) =>
  /AppleWebKit/.test(userAgent) && !/Chrome\/|Android/.test(userAgent);
