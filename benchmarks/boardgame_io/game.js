// Euchre for boardgame.io, written to be as cheap as that framework allows: no undo history, no
// phases, and a trick is swept and the next hand dealt within the move that ends it.
const { INVALID_MOVE } = require("boardgame.io/core");

const SUITS = [..."CDHS"];
const RANKS = [..."9TJQKA"];
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
const SAME_COLOUR = { C: "S", S: "C", D: "H", H: "D" };
const TARGET = 10;

const suitOf = (card, trump) => (card === `J${SAME_COLOUR[trump]}` ? trump : card[1]);

function strength(card, led, trump) {
  const suit = suitOf(card, trump);
  if (suit !== trump) return suit === led ? RANKS.indexOf(card[0]) : -1;
  if (card[0] === "J") return card[1] === trump ? 21 : 20;
  return 10 + RANKS.indexOf(card[0]);
}

function dealt(dealer, random) {
  const cards = random.Shuffle(DECK);
  return {
    hands: [0, 5, 10, 15].map((first) => cards.slice(first, first + 5)),
    upcard: cards[20],
    dealer,
    turn: (dealer + 1) % 4,
    phase: "bidding",
    passes: 0,
    trump: null,
    maker: null,
    trick: [],
    lastTrick: [],
    tricks: [0, 0],
  };
}

function legalActions(G) {
  const hand = G.hands[G.turn];
  if (G.phase === "discard") return hand.map((card) => `discard ${card}`);
  if (G.phase === "play") {
    const led = G.trick.length && suitOf(G.trick[0].card, G.trump);
    const following = hand.filter((card) => suitOf(card, G.trump) === led);
    return following.length ? following : hand;
  }
  if (G.passes < 4) return ["pass", "order"];
  const calls = SUITS.filter((suit) => suit !== G.upcard[1]).map((suit) => `call ${suit}`);
  return G.passes === 7 ? calls : ["pass", ...calls];
}

function bid(G, action) {
  if (action === "pass") {
    G.passes += 1;
    G.turn = (G.turn + 1) % 4;
  } else if (action === "order") {
    Object.assign(G, { trump: G.upcard[1], maker: G.turn, phase: "discard", turn: G.dealer });
    G.hands[G.dealer].push(G.upcard);
  } else {
    Object.assign(G, { trump: action[5], maker: G.turn, phase: "play", turn: (G.dealer + 1) % 4 });
  }
}

function discard(G, action) {
  G.hands[G.turn].splice(G.hands[G.turn].indexOf(action.slice(-2)), 1);
  Object.assign(G, { phase: "play", turn: (G.dealer + 1) % 4 });
}

function play(G, card, random) {
  G.hands[G.turn].splice(G.hands[G.turn].indexOf(card), 1);
  G.trick.push({ seat: G.turn, card });
  G.turn = (G.turn + 1) % 4;
  if (G.trick.length < 4) return;

  const led = suitOf(G.trick[0].card, G.trump);
  const powers = G.trick.map((played) => strength(played.card, led, G.trump));
  const winner = G.trick[powers.indexOf(Math.max(...powers))].seat;
  G.tricks[winner % 2] += 1;
  Object.assign(G, { turn: winner, lastTrick: G.trick, trick: [] });
  if (G.hands[winner].length) return;

  const makers = G.maker % 2;
  if (G.tricks[makers] < 3) G.score[1 - makers] += 2;
  else G.score[makers] += G.tricks[makers] === 5 ? 2 : 1;
  if (Math.max(...G.score) >= TARGET) Object.assign(G, { score: [0, 0], games: G.games + 1 });
  Object.assign(G, dealt((G.dealer + 1) % 4, random));
}

const MOVES = { bidding: bid, discard, play };

exports.Euchre = {
  name: "euchre",
  disableUndo: true,
  setup: ({ random }) => ({ ...dealt(3, random), score: [0, 0], games: 0 }),
  moves: {
    act: {
      client: false,
      move({ G, random }, action) {
        if (!legalActions(G).includes(action)) return INVALID_MOVE;
        MOVES[G.phase](G, action, random);
      },
    },
  },
  turn: { minMoves: 1, maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  playerView({ G, playerID }) {
    const { hands, ...shared } = G;
    const legal = playerID === String(G.turn) ? legalActions(G) : [];
    return { ...shared, held: hands.map((hand) => hand.length), cards: hands[playerID], legal };
  },
};
