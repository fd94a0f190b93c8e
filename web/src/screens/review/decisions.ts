import type {
  CoachGradeReply,
  CoachOpenReply,
  ReplayFrame,
  ReplayHand,
} from "../../protocol/types";
import { reviewText as text } from "../../text/review";

/** A moment of the game: a frame of a hand. */
export interface Place {
  hand: number;
  step: number;
}

/** A choice that the record lets the coach grade. */
export interface Decision {
  place: Place;
  seat: number;
  hand: ReplayHand;
  frame: ReplayFrame;
  /** The same in any record of the same game, so that a grade is asked for only once. */
  id: string;
}

export type Graded = Decision & { grade: CoachGradeReply };

/** Every decision of a game that can be graded, in the order of play. */
export function decisionsOf(game: CoachOpenReply): Decision[] {
  const decisions: Decision[] = [];
  game.hands.forEach((hand, index) => {
    const record = JSON.stringify(hand.record);
    hand.frames.forEach((frame, step) => {
      if (!frame.gradable || frame.view.turn === null) return;
      const place = { hand: index, step };
      decisions.push({ place, seat: frame.view.turn, hand, frame, id: `${step} ${record}` });
    });
  });
  return decisions;
}

/** The name of a frame's part of the hand, such as "Bidding" or "Trick 2". */
export function stageOf({ phase, view }: ReplayFrame): string {
  if (phase === "play") return text.trick(view.tricks.reduce((all, won) => all + won));
  return { bidding: text.bidding, discard: text.discard, "hand-over": text.result }[phase];
}

/** The score after this many hands. */
export const scoreAfter = (game: CoachOpenReply, hands: number) =>
  game.hands[hands - 1]?.score ?? game.initial_score;
