import { localDate } from "../browser/localDate";
import type { SoloState } from "../protocol/types";
import type { Change, StoredGame } from "./gameStore";
import type { Practice } from "./practice";
import { type ChallengeRecord, VERSION } from "./practiceRecord";
import type { SaveSlot } from "./soloSession";

export const challengeId = (key: string) => `challenge:${key}`;

/** Where one challenge is saved. It never touches the solo game, or the solo statistics. */
export class ChallengeSlot implements SaveSlot {
  private readonly id: string;

  constructor(
    key: string,
    private readonly practice: Practice,
    private readonly now: () => number,
  ) {
    this.id = challengeId(key);
  }

  async current(): Promise<StoredGame | undefined> {
    const record = await this.record();
    if (!record) return undefined;
    const state = { save: record.save } as SoloState;
    return { id: this.id, revision: record.revision, state, seal: "" };
  }

  /** Only the save is kept, so Python is asked for the rest. */
  canBeDrawn(): boolean {
    return false;
  }

  isUnsaved(): boolean {
    return this.practice.isUnsaved(this.id);
  }

  async hasResult(): Promise<boolean> {
    return Boolean((await this.record())?.finished);
  }

  async keep({ game, replacing }: Change): Promise<boolean> {
    const { save, challenge: result, decided } = game.state;
    const [before, at] = [await this.record(), this.now()];
    const record: ChallengeRecord = {
      kind: "challenge",
      version: VERSION,
      id: this.id,
      revision: game.revision,
      save,
      begun: before ? before.begun : localDate(at),
    };
    if (result && decided) {
      record.finished = before?.finished ?? { at, day: localDate(at), result, egn: decided.egn };
    }
    return this.practice.keep(record, replacing);
  }

  setAside(): Promise<void> {
    return this.practice.setAside(this.id);
  }

  async record(): Promise<ChallengeRecord | undefined> {
    const found = await this.practice.get(this.id);
    return found?.kind === "challenge" ? found : undefined;
  }
}
