import type { OptionName } from "../protocol/rulebook";
import type { GameOptions } from "../protocol/types";
import { capital, cardName, suitName } from "./cards";
import { counted } from "./table";

const points = (count: number) => counted(count, "point");

/** Words that are true only while these options are as usual are left out otherwise. */
const unless = (...options: OptionName[]) => ({ unless: options });

const LOWEST: Record<string, string> = { 7: "seven", 8: "eight", 9: "nine" };

/** The illustrated guide. Cards written as "J♥" are drawn. */
export const guideText = {
  title: "How to play",
  contents: "On this page",
  headline: "Two teams, five tricks, one trump suit",
  summary: ({ target, hands, win_by_two }: GameOptions) =>
    `Your partner sits opposite. The team that chooses trump must win three of the five tricks, and ${
      hands
        ? `the game lasts ${counted(hands, "hand")}`
        : `the first to ${points(target)}${win_by_two ? ", two ahead," : ""} wins the game`
    }.`,
  lesson: "Take the five-minute lesson",
  playSolo: "Play solo",
  ready: "The best way to learn is to play",

  which: {
    label: "Which rules",
    describes: "This page describes these rules:",
    solo: "Your own, from solo",
    other: "Describe other rules",
  },
  /** The rest of the editor's topics belong under Bidding. */
  sectionOfTopic: { "The deck": "cards", "Length and scoring": "scoring" } as Record<
    string,
    string
  >,

  cards: {
    title: "Cards",
    deck: (cards: number, lowest: string, hasJoker: boolean) =>
      `The deck has ${cards} cards, ${LOWEST[lowest.charAt(0)]} to ace${hasJoker ? " and a joker" : ""}. Each hand, one suit is trump and beats the rest.`,
    pick: "Pick a trump suit",
    high: "High",
    low: "Low",
    right: "The right bower",
    rightIs: "The jack of trump is the highest card of all.",
    rightIsNext: "The jack of trump comes after the joker.",
    joker: "The joker",
    jokerIs: "It is always a trump, and is the highest card of all.",
    left: "The left bower",
    leftIs: (printed: string, trump: string) =>
      `The other jack of that colour comes next. It leaves ${suitName(printed)} and counts as ${suitName(trump)} for the whole hand.`,
    row: (suit: string, isTrump: boolean, cards: string[]) =>
      `${capital(suitName(suit))}${isTrump ? ", trump" : ""}, high to low: ${cards.map(cardName).join(", ")}.`,
  },

  bidding: {
    title: "Bidding",
    intro: "Everyone gets five cards. Then you choose trump, starting on the dealer’s left.",
    first: {
      title: "Order it up, or pass",
      words:
        "One spare card is turned up. Order it up and its suit is trump. The dealer takes that card, and discards one face down.",
    },
    second: {
      title: "Name a suit, or pass",
      words: "If all four pass, the card is turned down and you may name any other suit.",
    },
    alone: {
      title: "Go alone, if you dare",
      ...unless("going_alone"),
      words:
        "Whoever chooses trump is the maker. With a great hand, the maker may leave their partner out and play for more points.",
    },
  },

  play: {
    title: "Play",
    intro:
      "The player on the dealer’s left leads a card, and everyone adds one. That is a trick, and its winner leads next. Hearts are trump in these examples.",
    following: {
      title: "Follow suit if you can",
      words: "Diamonds were led, so you must play K♦ or 9♦. With no diamonds, play anything.",
    },
    highest: {
      title: "The highest of that suit wins",
      words: "Clubs were led, so K♣ wins. An ace of another suit counts for nothing.",
    },
    trumped: {
      title: "Unless somebody trumps",
      words: "The third player had no spades. Even 9♥, a low trump, beats an ace.",
    },
    bower: {
      title: "The highest trump wins",
      words: "J♦ is the left bower. It follows hearts, and beats their ace.",
    },
  },

  scoring: {
    title: "Scoring",
    intro: "Only one team scores each hand.",
    makersTake: "The makers take",
    score: "Score",
    outcomes: {
      made: "Made it",
      march: "A march",
      lone_march: "A march, alone",
      euchred: "Euchred",
    } as Record<string, string>,
    tricks: (fewest: number, most: number) =>
      fewest === most
        ? `All ${most} tricks`
        : `${fewest} ${most - fewest > 1 ? "to" : "or"} ${most} tricks`,
    euchredHow: (isLoner: boolean, byOne: boolean) =>
      byOne ? ", by a lone defender" : isLoner ? ", going alone" : "",
    points,
    toMakers: "to the makers",
    toDefenders: "to the defenders",
  },

  sharedGame: "This page describes the rules above.",

  options: {
    title: "Options",
    intro: "Every family plays a little differently. Choose yours before a game.",
    here: (value?: string) => `Here: ${value}. `,
    usually: (value?: string) => `Usually: ${value}`,
  },

  advice: {
    title: "Bidding advice",
    intro: "You don’t need three sure tricks. Trust your partner for one.",
    count: {
      title: "Three trumps are usually enough",
      words: "Count the left bower among them. An ace in another suit is often a trick too.",
    },
    upcard: {
      title: "Ask who gets the upcard",
      words:
        "Say J♠ is up. If your partner deals, order it: your team gains the right bower. If they deal, pass: you would be handing it to them.",
    },
    next: {
      title: "Go next",
      words:
        "The dealer turned down hearts, so their team is probably short of red jacks. On the dealer’s left, call the other red suit, even with a thin hand.",
    },
    alone: {
      title: "Know when to go alone",
      ...unless("going_alone", "hands"),
      words:
        "Go with top trumps and no more than one likely loser. Three tricks still score. Within 2 points of winning, keep your partner in.",
    },
  },

  ideas: {
    title: "Ideas",
    intro: "What good players keep in mind. The coach names these in its hints and reviews.",
  },
  questions: {
    title: "Questions",
    list: [
      {
        question: "Why can’t I play my jack?",
        answer:
          "It is probably the left bower. With hearts as trump, J♦ is a heart: it can’t follow a diamond lead, and it must follow a heart lead if it is your only trump.",
      },
      {
        question: "Must I trump when I can’t follow suit?",
        answer: "No. You may play any card. If your partner is winning, throw away a low one.",
      },
      {
        question: "May I lead trump at any time?",
        answer: "Yes, from the first trick. If your team chose trump, it is often the best lead.",
      },
      {
        question: "Do I need a trump to choose that suit?",
        ...unless("natural_trump"),
        answer: "No, though you would be putting a lot of faith in your partner.",
      },
      {
        question: "May the dealer discard the upcard?",
        answer: "Yes, any of the six cards. Emptying a side suit is usually best.",
      },
      {
        question: "What if the dealer’s partner goes alone?",
        ...unless("going_alone", "partners_best"),
        answer: "The dealer sits out, so nobody takes the upcard and there is no discard.",
      },
      {
        question: "May a stuck dealer name the suit that was turned down?",
        ...unless("stick_the_dealer", "going_alone", "no_trump"),
        answer: "No, it must be one of the other three. A stuck dealer may still go alone.",
      },
      {
        question: "What if I play the wrong suit by accident?",
        answer: "You can’t. Cards that you may not play are dimmed, and tapping one tells you why.",
      },
      {
        question: "Can the bots see my cards?",
        answer: "Never. Each bot knows only its own hand and what has happened on the table.",
      },
    ],
  },
};
