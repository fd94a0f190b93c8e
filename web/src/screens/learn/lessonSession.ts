/** Takes the learner through the lesson, and keeps their place. It touches no saved game. */

import { Store } from "../../browser/store";
import type { LessonBeat, LessonReply, LessonRequest, Refused } from "../../protocol/types";

export interface Place {
  firstPart: number;
  moves: string[];
  /** Among the beats that follow the last move. */
  beat: number;
}

export interface Shown {
  stage: "welcome" | "table" | "finished";
  parts: string[];
  beat: LessonBeat | null;
  /** What the teacher says to the last move, if the lesson does not follow it. */
  correction: string | null;
  unreachable: boolean;
}

const startOf = (firstPart: number): Place => ({ firstPart, moves: [], beat: 0 });

/** For `remembered`. The core checks the moves. */
export function readPlace(found: unknown): Place | null {
  const { firstPart, moves, beat } = Object(found);
  const isSound = Array.isArray(moves) && [firstPart, beat].every(Number.isInteger) && beat >= 0;
  return isSound ? { firstPart, moves, beat } : null;
}

/** Version 2 has a new first hand, which moves every earlier place on by one part. */
export const UPGRADES = [
  (found: unknown) => {
    const place = readPlace(found);
    return place && { ...place, firstPart: place.firstPart + 1 };
  },
];

export class LessonSession {
  readonly shown = new Store<Shown>({
    stage: "welcome",
    parts: [],
    beat: null,
    correction: null,
    unreachable: false,
  });
  private place = startOf(0);
  private beats: LessonBeat[] = [];
  private latest?: Place;

  constructor(
    private readonly ask: (request: LessonRequest) => Promise<LessonReply | Refused>,
    private readonly bookmark: Store<Place | null>,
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

  /** Gives false if there was no answer, or another place has been asked for since. */
  private async load(place: Place): Promise<boolean> {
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

  private change(changes: Partial<Shown>): void {
    this.shown.set({ ...this.shown.value, ...changes });
  }
}
