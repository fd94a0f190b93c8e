import type { BidView, CardsView, HandView, ShownHand, TablePhase } from "../protocol/types";
import { TRUMPLESS, upcardSuit } from "../protocol/values";
import { capital, cardName, suitName } from "./cards";
import type { People } from "./people";
import { sitsOut } from "./table";

/** What is happening, or what the viewer is asked; then anything that helps. */
export type Prompt = [headline: string, detail?: string];

/** The prompt for this viewer: the result, their own question, or whose turn it is. */
export function promptFor(
  phase: TablePhase,
  hand: HandView,
  people: People,
  you: CardsView,
): Prompt {
  if (hand.misdealt) return [misdealSentence(hand.misdealt, people)];
  if (hand.result) return [people.say(hand.result.sentence)];
  if (hand.turn !== null && hand.turn === people.me) return yourTurn(phase, hand, people, you);
  const news = othersTurn(phase, hand, people);
  if (!sitsOut(people.me, hand)) return [news];
  const how = hand.sitting_out === people.me ? "going" : "defending";
  return [`Your partner is ${how} alone: you sit out`, news];
}

export function liftedPrompt(phase: TablePhase, hand: HandView, card: string): Prompt {
  const verb = hand.asked === "give" ? "give" : phase === "discard" ? "discard" : "play";
  return [`Tap again to ${verb}`, capital(cardName(card))];
}

export function alonePrompt({ kind, suit }: BidView): Prompt {
  if (kind === "defend") return ["Tap again to defend alone", "Your partner would sit out"];
  if (suit === TRUMPLESS) return ["Tap again to go alone", "There would be no trump"];
  return ["Tap again to go alone", `${capital(suitName(suit ?? ""))} would be trump`];
}

function misdealSentence([first, ...others]: ShownHand[], people: People): string {
  if (!first || others.length) return "More than one poor hand: the cards are dealt again";
  const held = first.reason === "only_an_ace" ? "an ace and no face" : "a farmer’s hand";
  return `${people.does(first.seat, "have", "has")} ${held}: the cards are dealt again`;
}

function yourTurn(phase: TablePhase, hand: HandView, people: People, you: CardsView): Prompt {
  const loner = people.subject(hand.maker ?? 0);
  switch (hand.asked) {
    case "take_joker":
      return ["You must take the joker", `${capital(suitName(upcardSuit(hand)))} will be trump`];
    case "give":
      return ["Give your partner a card", "They are going alone, and you sit out"];
    case "lone_discard": {
      const gift = you.cards.find(({ gained }) => gained === "gift");
      return ["Discard one card", gift && `Your partner gave you the ${cardName(gift.card)}`];
    }
    case "defend":
      return ["Defend alone, or together?", `${loner} is going alone`];
  }
  if (phase === "discard")
    return ["Discard one card", `You picked up the ${cardName(hand.upcard)}`];
  if (phase === "play") {
    return hand.trick
      ? ["Your turn", `${capital(suitName(hand.trick.led))} were led`]
      : ["Your lead"];
  }
  return hand.upcard_state === "up"
    ? firstRound(hand, people, you.bids)
    : secondRound(hand, you.bids);
}

function firstRound(hand: HandView, people: People, bids: BidView[]): Prompt {
  const suit = suitName(upcardSuit(hand));
  if (!bids.some((bid) => bid.suit))
    return [`You cannot make ${suit} trump`, `You hold no ${suit}`];
  const partnerDeals = people.me === people.partnerOf(hand.dealer);
  const taker = partnerDeals ? "Your partner" : "An opponent";
  return [
    `Make ${suit} trump?`,
    `${hand.dealer === people.me ? "You" : taker} would get the ${cardName(hand.upcard)}`,
  ];
}

const OTHER_SUITS = 3;

function secondRound(hand: HandView, bids: BidView[]): Prompt {
  if (hand.stuck) return ["You are stuck: name trump", "Everyone passed, so the dealer must call"];
  const calls = bids.filter(({ kind, alone }) => kind === "call" && !alone);
  const suits = calls.filter(({ suit }) => suit !== TRUMPLESS);
  if (!calls.length) return ["You cannot name trump", "You hold no other suit"];
  const choice =
    suits.length < OTHER_SUITS
      ? "A suit that you hold"
      : `Any suit but ${suitName(upcardSuit(hand))}`;
  return ["Name trump?", suits.length < calls.length ? `${choice}, or none` : choice];
}

function othersTurn(phase: TablePhase, hand: HandView, people: People): string {
  if (hand.turn === null) return `${people.does(hand.trick?.winner ?? 0, "take")} the trick`;
  const name = people.subject(hand.turn);
  if (hand.asked === "give") return `${name} is passing a card`;
  if (hand.asked === "take_joker") return `${name} must take the joker`;
  if (hand.asked === "defend") return `${name} may defend alone`;
  if (phase === "discard") return `${name} is discarding`;
  if (phase === "play") return `${name} to ${hand.trick ? "play" : "lead"}`;
  return hand.stuck ? `${name} is stuck and must call` : `${name} to bid`;
}
