import type {
  CoachOpenReply,
  Level,
  LinkRequest,
  ReplayHand,
  SeatNumber,
  SentHand,
} from "../../protocol/types";
import { linkText as text } from "../../text/challenge";
import { SendButton } from "../challenge/SendButton";
import { isOver } from "./ownGrades";
import { useOtherPlayer } from "./players";

interface Props {
  game: CoachOpenReply;
  seat: number;
  /** The one that the replay shows. */
  hand: number;
  /** Those that the game was played against, if it was. */
  bots?: { opponents?: Level; partner?: Level };
}

const isKnown = ({ buried }: ReplayHand) => buried.every(Boolean);

function sent({ dealer, upcard, buried, record: { dealt, top = [] } }: ReplayHand) {
  // Going under takes the top cards, so their place matters.
  const inOrder = [...top, ...buried.filter((card) => !top.includes(card ?? ""))];
  return { dealer, upcard, buried: inOrder, hands: dealt } as SentHand;
}

/** Buttons that send the hand on show, or the whole game, to a friend to play. */
export function ChallengeAFriend({ game, seat, hand: index, bots }: Props) {
  const hand = game.hands[index];
  const player = useOtherPlayer(seat);
  const counted = game.hands.filter(({ counts }) => counts);
  const last = counted[counted.length - 1];
  const request = (hands: ReplayHand[], score: number[], whole_game: boolean): LinkRequest => ({
    type: "make_link",
    hands: hands.map(sent),
    whole_game,
    rules: game.rules,
    seat: seat as SeatNumber,
    score,
    opponents: bots?.opponents ?? "hard",
    partner: bots?.partner ?? "hard",
  });
  return (
    <>
      {hand?.points && hand.maker !== null && isKnown(hand) && (
        <SendButton key={index} player={player} request={request([hand], hand.points, false)}>
          {text.sendHand(index + 1)}
        </SendButton>
      )}
      {isOver(game) && game.playable && last && counted.every(isKnown) && (
        <SendButton player={player} request={request(counted, last.score, true)}>
          {text.sendGame}
        </SendButton>
      )}
    </>
  );
}
