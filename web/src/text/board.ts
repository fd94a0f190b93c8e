/** The words of the analysis board. Its prompts, and the coach's sentences, come from Python. */

import { cardName } from "./cards";

export const boardText = {
  title: "Analyse a hand",
  views: "What to show",
  answerView: "Answer",
  tableView: "Table",
  dealt: "You were dealt",
  upcard: "Upcard",
  slot(index: number | null, card: string | null | undefined): string {
    const name = index === null ? "Upcard" : `Card ${index + 1}`;
    return card
      ? `${name}: ${card === "X" ? "forgotten" : cardName(card)}. Change it`
      : `${name}: empty`;
  },
  seat: "Your seat",
  seats: ["1st", "2nd", "3rd", "Dealer"],
  seatChanged: "The bidding starts again from your new seat.",
  score: "Score",
  scoreIs: (score: number[] | null) => (score ? score.join("–") : "None"),
  scoreLabel: (score: number[] | null) =>
    score ? `Score: ${score.join("–")}, ours first` : "Score: none",
  us: "Us",
  them: "Them",
  handsLeft: "Hands left, with this one",
  done: "Done",
  deck: "The deck",
  pickHand: (left: number, of: number) =>
    left === of ? "Tap the five cards that you were dealt" : `Tap ${left} more of your cards`,
  pickUpcard: "Now tap the upcard",
  pickOther: "What if it were another card?",
  forgotten: "I forget this one",
  forgottenSuit: (suit: string) => `Forgotten, but one of the ${suit}`,
  cancel: "Keep it",
  welcome:
    "Tap in a hand, and the coach weighs every choice. You can then add the bids and the play, or ask what if.",
  changeACard: "Change a card, or the rules.",
  undo: "Undo",
  moves: (title: string) => `${title}. Choose a move to make it again`,
  noMoves: "Nobody has bid yet",
  won: "took the trick",
  addMoves: "Add bids and plays",
  secondRound: "What if everyone passes?",
  answer: "The coach’s answer",
  question: "What would you do?",
  reveal: "Show the answer",
  failed: "The coach cannot be reached just now.",
  timid: "Timid bidders",
  timidHint: "The other three pass unless they have a solid hand",
  playOut: "Play it out against the bots",
  newHand: "New hand",
  rules: "House rules",
  share: "Share",
};

export const shareBoardText = {
  title: "Share this hand",
  hide: "Hide the answer",
  hideHint: "Whoever opens it can think first",
  invitation: "What would you do with this Euchre hand?",
  save: "Save picture",
  yourCards: "Your cards",
  turnedDown: "Turned down",
  move: (name: string, words: string, won: boolean) =>
    `${name}:\u00a0${words}${won ? "\u00a0(won)" : ""}`,
  file: "euchre-hand.png",
  notSaved: "This browser could not make the picture.",
  described: (cards: string[], upcard: string, answer?: string) =>
    `A picture of your cards: ${cards.map(cardName).join(", ")}, with the ${cardName(upcard)} turned up. ${answer ? `It shows the answer: ${answer}` : "It shows no answer."}`,
  key: "A cost is the points lost to the best choice. The line shows how far out it may be.",
};

export const playOutText = {
  real: "The other hands are as they really were. Nothing here is saved or counted.",
  likely: "The other hands are dealt to fit what you saw. Nothing here is saved or counted.",
  again: "Same cards",
  otherCards: "Other cards",
  back: "To the board",
  notDealt: "This hand cannot be played out",
};

export const toBoardText = {
  open: "Open on the analysis board",
  detail: "Tap in five cards, and the coach weighs every choice.",
};

export const chartText = {
  title: "Bidding chart",
  intro:
    "The weakest hands that the coach finds worth calling from each seat, at 0–0 under the usual rules. Tap one to see why, or to change it.",
  call: "The call",
  calls: { order: "Order up", next: "Next suit", across: "Other colour" },
  situations: {
    order: "9♥ is turned up, and hearts would be trump.",
    next: "9♥ was turned down, and you would call diamonds.",
    across: "9♥ was turned down, and you would call spades.",
  },
  seats: ["First seat", "Second seat", "Third seat", "Dealer"],
  kind: (trumps: number, aces: number) =>
    `${["Two", "Three", "Four"][trumps - 2]} trumps${aces ? " and an ace" : ", no ace"}`,
  never: "Not enough",
  stuck: "A stuck dealer must call, whatever the cards.",
};
