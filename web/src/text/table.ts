/** The words at the table that every phone needs for its first hand. */

import type { BidView, HandView, HeldCard, PlayerView, Remark } from "../protocol/types";
import { TRUMPLESS } from "../protocol/values";
import { capital, cardName, suitName } from "./cards";
import type { People } from "./people";

/** "1 trick", "2 tricks" */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const tableText = {
  title: "At the table",
  menu: "Menu",
  rules: "Rules",
  mute: "Mute",
  lastTrick: "Last trick",
  yourCards: "Your cards",
  yourBid: "Your bid",
  dealer: "Dealer",
  onTurn: "to move",
  calledTrump: "called",
  trump: "Trump",
  uncalled: "No trump yet",
  takesIt: "Takes it",
  led: "Led",
  tookIt: "Took it",
  hinted: "suggested",
  unplayable: "cannot be played",
  goAlone: "Go alone",
  confirmAlone: "Tap again",
  timeRanOut: "Time ran out",
  botMoved: "Time ran out, so a bot moved for you",
  secondsLeft: (count: number) => `${counted(count, "second")} left`,
  roomCode: "Room code",
  loneDefence: "Defend alone",
  gameTo: (target: number, byTwo?: boolean) =>
    byTwo ? `To ${target}, by two` : `Game to ${target}`,
  handOf: (hand: number, hands: number) => `Hand ${hand} of ${hands}`,
  points: (count: number) => counted(count, "point"),
  tricksWon: (count: number) => counted(count, "trick"),
  holds: (count: number) => `holds ${counted(count, "card")}`,
  trumpIs: (suit: string) => (suit === TRUMPLESS ? "None" : capital(suitName(suit))),
  calledBy: "by",
  youDiscarded: (card: string) => `You discarded the ${cardName(card)}.`,
};

/** What stands under a name. */
export function seatNote(
  player: Pick<PlayerView, "away" | "stand_in">,
  seat: number,
  hand: HandView,
): string {
  if (player.stand_in) return "Bot playing";
  if (player.away) return "Away";
  if (sitsOut(seat, hand)) return "Sitting out";
  if ((hand.alone && hand.maker === seat) || hand.lone_defender === seat) return "Alone";
  if (hand.misdealt?.some((shown) => shown.seat === seat)) return "Misdeal";
  return hand.swapper === seat ? "Swapped" : "";
}

/** Whether a seat is out of the hand. A loner's partner is still in it while asked for a card. */
export const sitsOut = (seat: number | null, hand: HandView) =>
  seat !== null &&
  seat !== hand.turn &&
  (hand.sitting_out === seat || hand.defender_sitting_out === seat);

/** A bid in the table's words, leaving out "alone". */
export function bidWords({ kind, suit }: BidView): string {
  if (kind === "call" && suit) return capital(suitName(suit));
  return BID_WORDS[kind];
}

const BID_WORDS = {
  pass: "Pass",
  order: "Order it up",
  pick_up: "Pick it up",
  call: "Call",
  swap: "Swap",
  defend: "Together",
};

export const spokenBid = (bid: BidView) => (bid.alone ? "Alone!" : bidWords(bid));

export const aloneIn = (suit: string) => `Go alone in ${suitName(suit)}`;

/** What has become, or would become, of the upcard. The dealer's name follows the first two. */
export const upcardFate = {
  up: "Goes to",
  picked_up: "Picked up by",
  left: "Left in the kitty",
  turned_down: "Turned down",
};

/** Why tapping a card did nothing. */
export function cardRefusal(held: HeldCard, hand: HandView, people: People): string {
  const led = suitName(hand.trick?.led ?? "");
  const trump = suitName(hand.trump ?? "");
  switch (held.refusal) {
    case "left_bower_is_trump":
      return `That is the left bower, so it counts as ${trump}. Follow with ${led}.`;
    case "left_bower_must_follow":
      return `${capital(led)} were led, and your left bower counts as ${trump}.`;
    case null:
      if (sitsOut(people.me, hand)) return "You sit this hand out.";
      return hand.turn === people.me
        ? `${hand.asked ? "Answer" : "Bid"} first: the cards come next.`
        : "It is not your turn yet.";
    default:
      return `${capital(led)} were led, and you must follow suit.`;
  }
}

export const momentText = {
  made: "Made it",
  march: "March!",
  lone_march: "Lone march!",
  euchred: "Euchred!",
  thrown_in: "Thrown in",
  misdeal: "Misdeal",
  alone: "Going alone!",
  swapped: "Going under",
  gave: "Partner’s best",
  defended: "Defending alone!",
};

export function upcardReminder({ upcard, upcard_state, dealer }: HandView, people: People): string {
  const card = cardName(upcard);
  if (upcard_state === "picked_up") return `${people.subject(dealer)} picked up the ${card}.`;
  return `The ${card} was ${upcard_state === "left" ? "left in the kitty" : "turned down"}.`;
}

export const hintText = {
  button: "Hint",
  failed: "The coach cannot be reached just now. Try again in a moment.",
};

export const remarks: Record<Remark, string> = {
  nice_hand: "Nice hand",
  well_played: "Well played",
  sorry_partner: "Sorry, partner",
  thank_you: "Thank you",
  bad_luck: "Bad luck",
  wow: "Wow!",
  one_moment: "One moment",
  good_game: "Good game",
};

export const tableRulesText = { title: "Rules at this table" };
