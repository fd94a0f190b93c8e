/** The position on the analysis board. Python lays it out, and says what may be tapped next. */

import { Store } from "../../browser/store";
import type { BoardPosition, BoardReply, BoardRequest } from "../../protocol/types";

export interface Shown {
  /** The latest layout. Until the board is `settled`, it is that of an earlier position. */
  board: BoardReply | null;
  /** It changes at a tap, without waiting for Python. */
  position: BoardPosition | null;
  settled: boolean;
  failure: Error | null;
  canUndo: boolean;
}

export class BoardSession {
  readonly shown = new Store<Shown>({
    board: null,
    position: null,
    settled: false,
    failure: null,
    canUndo: false,
  });
  private readonly earlier: BoardPosition[] = [];
  private asked: BoardRequest = { type: "board" };

  constructor(private readonly ask: (request: BoardRequest) => Promise<BoardReply>) {}

  /** Lays out a position, a link or a step of a review. Only the latest request's reply is shown. */
  async open(request: BoardRequest): Promise<void> {
    this.asked = request;
    const position = request.position ?? this.shown.value.position;
    this.change({ position, settled: false, failure: null });
    const changes = await this.ask(request).then(
      (board) => ({ board, position: board.position, settled: true }),
      (failure: Error) => ({ failure }),
    );
    if (this.asked === request) this.change(changes);
  }

  edit(changes: Partial<BoardPosition>): void {
    const { position } = this.shown.value;
    if (!position) return;
    this.earlier.push(position);
    this.open({ type: "board", position: { ...position, ...changes } });
  }

  /** Adds moves that the table offered. A tap on a table that is out of date is dropped. */
  add(moves: string[]): void {
    const { board, settled } = this.shown.value;
    if (settled && board?.table) this.edit({ moves: [...board.table.moves, ...moves] });
  }

  undo(): void {
    const position = this.earlier.pop();
    if (position) this.open({ type: "board", position });
  }

  retry(): void {
    this.open(this.asked);
  }

  private change(changes: Partial<Shown>): void {
    this.shown.set({ ...this.shown.value, ...changes, canUndo: this.earlier.length > 0 });
  }
}
