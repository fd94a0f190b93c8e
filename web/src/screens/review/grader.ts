import { Store } from "../../browser/store";
import type { consult } from "../../coach/consult";
import { Refusal } from "../../offline/askServer";
import type { CoachGradeReply, CoachOpenReply, CoachSummaryReply } from "../../protocol/types";
import { type Decision, decisionsOf, type Graded } from "./decisions";

/** The progress and results of grading a game. */
export interface Grading {
  status: "running" | "busy" | "paused" | "failed" | "done";
  /** Why the coach would not go on, if it said. */
  refusal: string | null;
  done: number;
  total: number;
  /** Of any seat, in the order of play. */
  graded: Graded[];
  summary: CoachSummaryReply | null;
  /** Whether the summary covers every decision of the seat. */
  complete: boolean;
  /** Whether `gradeEveryone` has anything to add. */
  othersLeft: boolean;
}

/** Grades a seat's decisions one at a time, so that a move never queues behind many. */
export class Grader {
  readonly grading: Store<Grading>;
  private readonly decisions: Decision[];
  private everyone = false;
  private summary: CoachSummaryReply | null = null;
  private work = new AbortController();

  /** `grades` are by decision, and may outlive it: a review opened again carries on from them. */
  constructor(
    private readonly game: CoachOpenReply,
    private seat: number,
    private readonly ask: typeof consult,
    private readonly grades: Map<string, CoachGradeReply>,
    /** By seat, the name of each player who is not the reader. */
    private readonly others: (string | null)[] = [],
  ) {
    this.decisions = decisionsOf(game);
    this.grading = new Store(this.describe("running"));
  }

  /** Starts or resumes grading. */
  start(): void {
    const signal = this.newWork();
    this.report("running");
    this.gradeAll(signal).catch((error) => {
      if (!signal.aborted) this.halt("failed", error instanceof Refusal ? error.message : null);
    });
  }

  pause(): void {
    this.halt("paused", null);
  }

  /** Grades another seat instead. Grading that has stopped stays stopped. */
  changeSeat(seat: number): void {
    const { status, refusal } = this.grading.value;
    this.seat = seat;
    this.summary = null;
    if (status === "paused" || status === "failed") this.halt(status, refusal);
    else this.start();
  }

  gradeEveryone(): void {
    this.everyone = true;
    this.start();
  }

  close(): void {
    this.work.abort();
  }

  private async gradeAll(signal: AbortSignal): Promise<void> {
    const onBusy = () => this.report("busy");
    const wanted = this.wanted();
    for (const [index, { id, hand, place, seat }] of wanted.entries()) {
      if (this.grades.has(id)) continue;
      const request = { type: "grade", record: hand.record, step: place.step } as const;
      this.grades.set(id, await this.ask(request, signal, onBusy));
      this.report("running");
      if (seat === this.seat && wanted[index + 1]?.hand !== hand) {
        await this.summarise(signal, onBusy);
        this.report("running");
      }
    }
    await this.summarise(signal, onBusy);
    this.report("done");
  }

  private halt(status: "paused" | "failed", refusal: string | null): void {
    this.report(status, refusal);
    // It still shows what it has. If even that fails, Resume is already on offer.
    this.summarise(this.newWork()).then(
      () => this.report(status, refusal),
      () => {},
    );
  }

  private async summarise(signal: AbortSignal, onBusy?: () => void): Promise<void> {
    const { seat, decisions, game } = this;
    // The others count only once all are graded: half a player's game would pass for the whole.
    const everything = this.withGrades(decisions);
    const counted =
      everything.length === decisions.length ? everything : this.withGrades(this.own());
    const tallies = counted.map(({ grade }) => grade.tally);
    const name = this.others[seat] ?? undefined;
    const request = { type: "summary", seat, chances: game.chances, tallies, name } as const;
    this.summary = await this.ask(request, signal, onBusy);
  }

  private newWork(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    return this.work.signal;
  }

  private report(status: Grading["status"], refusal: string | null = null): void {
    this.grading.set({ ...this.describe(status), refusal });
  }

  private describe(status: Grading["status"]): Grading {
    const wanted = this.wanted();
    const graded = this.withGrades(this.decisions);
    return {
      status,
      refusal: null,
      done: this.withGrades(wanted).length,
      total: wanted.length,
      graded,
      summary: this.summary,
      complete: this.summary?.decisions === this.own().length,
      othersLeft: !this.everyone && graded.length < this.decisions.length,
    };
  }

  private own(): Decision[] {
    return this.decisions.filter(({ seat }) => seat === this.seat);
  }

  private wanted(): Decision[] {
    const others = this.everyone ? this.decisions.filter(({ seat }) => seat !== this.seat) : [];
    return [...this.own(), ...others];
  }

  private withGrades(decisions: Decision[]): Graded[] {
    return decisions
      .map((decision) => ({ ...decision, grade: this.grades.get(decision.id) }))
      .filter((decision): decision is Graded => decision.grade !== undefined);
  }
}
