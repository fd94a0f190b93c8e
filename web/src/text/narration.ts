/** The game in sentences, for screen readers and for speech. */

import type { HandView, View } from "../protocol/types";
import { TRUMPLESS } from "../protocol/values";
import { capital, cardLabel, cardName, cardNames, suitName } from "./cards";
import type { People } from "./people";
import { promptFor } from "./prompts";
import { tableText } from "./table";

/** What a screen reader says of the step that led to this view. */
export function narrate(view: View, hand: HandView, people: People): string {
  const asked = hand.turn !== null && hand.turn === people.me;
  const sentences = [
    view.table.cue?.timed_out && tableText.timeRanOut,
    ...whatHappened(view, hand, people),
    ...(asked ? promptFor(view.table.phase, hand, people, view.you) : []),
  ];
  return sentences
    .filter(Boolean)
    .map((sentence) => `${sentence}.`.replace(/([?!])\.$/, "$1"))
    .join(" ");
}

function whatHappened({ table, you }: View, hand: HandView, people: People): unknown[] {
  if (!table.cue) return [];
  const { kind, seat } = table.cue;
  const bySide = (counts: number[]) =>
    people.sides.map((side) => `${people.side(side)} ${counts[side]}`).join(", ");
  switch (kind) {
    case "dealt":
      return [
        `Hand ${hand.number}: ${people.does(seat, "deal")}`,
        `The upcard is the ${cardName(hand.upcard)}`,
        you.cards.length && `You hold ${cardNames(you.cards.map(({ card }) => card))}`,
      ];
    case "misdealt":
      return [
        promptFor(table.phase, hand, people, you)[0],
        ...(hand.misdealt ?? []).map(
          (shown) => `${people.does(shown.seat, "show")} ${cardNames(shown.cards)}`,
        ),
      ];
    case "swapped": {
      const taken = you.cards.filter(({ gained }) => gained === "swap").map(({ card }) => card);
      return [
        `${people.does(seat, "go", "goes")} under, swapping three cards`,
        seat === people.me && `You take ${cardNames(taken)}`,
      ];
    }
    case "gave":
      return [`${people.does(seat, "give")} ${people.object(people.partnerOf(seat))} a card`];
    case "defended":
      return hand.defender_sitting_out === undefined
        ? [`${people.does(seat, "keep")} a partner in`]
        : [
            `${people.does(seat, "defend")} alone, and ${people.does(hand.defender_sitting_out, "sit")} out`,
          ];
    case "bid":
      return bidSentences(seat, hand, people);
    case "discarded":
      return [people.does(seat, "discard")];
    case "played": {
      const { plays = [], winner = null } = hand.trick ?? {};
      const { card = "", counts_as } = plays[plays.length - 1] ?? {};
      const played = `${people.does(seat, plays.length > 1 ? "play" : "lead")} the ${cardLabel(card, counts_as)}`;
      if (winner === null) return [played];
      return [played, `${people.does(winner, "take")} the trick`, `Tricks: ${bySide(hand.tricks)}`];
    }
    case "swept":
      return [];
    case "scored":
    case "thrown_in":
      return [hand.result && people.say(hand.result.sentence), `Score: ${bySide(table.score)}`];
    case "ended":
      return [
        table.ending && people.say(table.ending.sentence),
        `Final score: ${bySide(table.score)}`,
      ];
  }
}

function bidSentences(seat: number, hand: HandView, people: People): unknown[] {
  const bid = hand.bids[seat];
  if (!bid?.suit) {
    const turnedDown = seat === hand.dealer && `The ${cardName(hand.upcard)} is turned down`;
    return [people.does(seat, "pass", "passes"), turnedDown];
  }
  const suit = suitName(bid.suit);
  return [
    bid.kind === "call"
      ? `${people.does(seat, "call")} ${suit}`
      : `${people.does(seat, bid.kind === "order" ? "order" : "pick")} it up`,
    bid.suit !== TRUMPLESS && `${capital(suit)} are trump`,
    hand.sitting_out !== null &&
      `${people.does(seat, "go", "goes")} alone, and ${people.does(hand.sitting_out, "sit")} out`,
  ];
}
