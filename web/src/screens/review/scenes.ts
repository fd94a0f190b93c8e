import { USUAL } from "../../protocol/generated/usual";
import type { CoachOpenReply, ReplayFrame } from "../../protocol/types";
import type { PublicScene } from "../../table/scene";
import { People } from "../../text/people";
import { scoreAfter } from "./decisions";

/** The table just before one action, from `chair`, with every card that the record reveals. */
export function openScene(game: CoachOpenReply, frame: ReplayFrame, chair: number): PublicScene {
  const { view, phase, action } = frame;
  return {
    table: {
      phase: view.trick ? "play" : phase,
      // With no cue, nothing is swept or announced, and a step back is as calm as a step on.
      step: 0,
      cue: null,
      score: scoreAfter(game, view.number - (phase === "hand-over" ? 0 : 1)),
      ms_left: null,
      hands_left: game.hands[view.number - 1]?.record.hands_left,
      seats: game.names.map((name) => ({ name, kind: "person", away: false, stand_in: false })),
      options: { ...USUAL, ...game.rules, target: game.target },
    },
    hand: view,
    people: new People(game.names, game.seats, null, chair),
    chosen: action,
  };
}

/** The same moment as its player met it: the last trick swept, and the other hands hidden. */
export function sceneAsPlayed(game: CoachOpenReply, frame: ReplayFrame, seat: number): PublicScene {
  const { table, hand, people } = openScene(game, frame, seat);
  const trick = hand.trick?.winner === null ? hand.trick : null;
  return { table, people, hand: { ...hand, trick, revealed: undefined } };
}
