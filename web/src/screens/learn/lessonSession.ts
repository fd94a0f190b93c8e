/** Takes the learner through the lesson, and keeps their place. It touches no saved game. */

import { Store } from "../../browser/store";
import type { LessonBeat, LessonReply, LessonRequest, Refused } from "../../protocol/types";

export interface LessonPosition {
  firstPart: number;
  moves: string[];
  /** Among the beats that follow the last move. */
  beat: number;
}

export interface LessonState {
  stage: "welcome" | "table" | "finished";
  parts: string[];
  beat: LessonBeat | null;
  /** What the teacher says to the last move, if the lesson does not follow it. */
  correction: string | null;
  unreachable: boolean;
}

const startOf = (firstPart: number): LessonPosition => ({ firstPart, moves: [], beat: 0 });

/** A stored position in the lesson, or null if it is damaged. Python checks the moves. */
export function readPosition(found: unknown): LessonPosition | null {
  const { firstPart, moves, beat } = Object(found);
  const isValid = Array.isArray(moves) && [firstPart, beat].every(Number.isInteger) && beat >= 0;
  return isValid ? { firstPart, moves, beat } : null;
}

/** Version 2 has a new first hand, which moves every earlier place on by one part. */
export const UPGRADES = [
  (found: unknown) => {
    const place = readPosition(found);
    return place && { ...place, firstPart: place.firstPart + 1 };
  },
];

export class LessonSession {
  readonly shown = new Store<LessonState>({
    stage: "welcome",
    parts: [],
    beat: null,
    correction: null,
    unreachable: false,
  });
  private place = startOf(0);
  private beats: LessonBeat[] = [];
  private latest?: LessonPosition;

  constructor(
    private readonly ask: (request: LessonRequest) => Promise<LessonReply | Refused>,
    private readonly bookmark: Store<LessonPosition | null>,
  ) {}

  /** Carries on from the bookmark, or else loads what the welcome shows. */
  async open(): Promise<void> {
    const marked = this.bookmark.value;
    if ((await this.load(marked ?? startOf(0))) && marked) this.show();
  }

  async begin(part: number): Promise<void> {
    if (await this.load(startOf(part))) this.show();
  }

  next(): void {
    this.place = { ...this.place, beat: this.place.beat + 1 };
    this.show();
  }

  /** Resolves to whether the move was made. */
  async move(action: string): Promise<boolean> {
    const correction = this.shown.value.beat?.corrections[action];
    if (correction !== undefined) {
      this.change({ correction });
      return false;
    }
    const made = await this.load({ ...this.place, moves: [...this.place.moves, action], beat: 0 });
    if (made) this.show();
    return made;
  }

  /**
   * Fetches the beats at a position. It gives false if there was no answer, or another has been
   * asked for since.
   */
  private async load(place: LessonPosition): Promise<boolean> {
    this.latest = place;
    const { firstPart, moves } = place;
    const reply = await this.ask({ type: "lesson", first_part: firstPart, moves }).catch(() => {});
    if (this.latest !== place) return false;
    // A place in an earlier release's lesson may lead nowhere.
    if (reply?.type === "refused" && (moves.length || firstPart)) return this.load(startOf(0));
    if (reply?.type !== "lesson") {
      this.change({ unreachable: true });
      return false;
    }
    this.beats = reply.beats;
    this.place = { ...place, beat: Math.min(place.beat, reply.beats.length - 1) };
    this.change({ parts: reply.parts, unreachable: false });
    return true;
  }

  private show(): void {
    const beat = this.beats[this.place.beat] ?? null;
    this.bookmark.set(beat && this.place);
    this.change({ stage: beat ? "table" : "finished", beat, correction: null });
  }

  private change(changes: Partial<LessonState>): void {
    this.shown.set({ ...this.shown.value, ...changes });
  }
}
