// Written by `python -m scripts.rules_facts` from the coach's ideas. Do not edit.

export const IDEAS: Record<string, { title: string; maxim: string; page: string }> = {
  "donation": {
    "title": "A donation",
    "maxim": "Order it up on a weak hand, and risk a euchre, so that they cannot win with a loner.",
    "page": "When you are nearly home and only a loner could beat you, a euchre is the cheaper loss: it leaves them short, and then the deal is yours. Do not donate if you hold a card that would stop the loner anyway."
  },
  "loner": {
    "title": "Going alone",
    "maxim": "Go alone with mostly trumps and aces: three tricks still score, and five score more.",
    "page": "Going alone gives up your partner’s cards, and nothing else. If you expect three tricks from your own trumps and aces, you risk little, so even a small chance of all five pays."
  },
  "next": {
    "title": "Next",
    "maxim": "Call the colour that was turned down: the dealer’s side is unlikely to hold its bowers.",
    "page": "Two suits of one colour share their bowers. A side that turns one down seldom holds a jack of that colour, so those jacks are more likely your partner’s or buried. From the first seat you can call next on less than you would need elsewhere."
  },
  "crossing_the_river": {
    "title": "Crossing the river",
    "maxim": "Call the other colour when you hold more trumps there than in next.",
    "page": "A dealer who turns down one colour often holds the other, so calling it from the first seat runs into their strength. That is crossing the river. It is right when your hand is clearly better in that suit than in next."
  },
  "reverse_next": {
    "title": "Reverse next",
    "maxim": "Your partner turned down one colour, so expect their help in the other.",
    "page": "This is next, seen from the dealer’s side. Your partner’s pass says that they lack the bowers of that colour. From the second seat, a suit of the other colour is the one in which they are most likely to help."
  },
  "longest_suit": {
    "title": "Your longest suit",
    "maxim": "When you are stuck, name the suit in which you hold the most trumps.",
    "page": "A stuck dealer cannot wait for a good hand. Small trumps take tricks once a side suit has run out, so length counts for more than one high card. Count the left bower in."
  },
  "three_trumps": {
    "title": "Three trumps",
    "maxim": "Three trumps or more are usually enough to name the suit.",
    "page": "With three of the trumps you can outlast each opponent, and you need only three tricks between you and your partner. The dealer counts the upcard as one. Passing such a hand lets the other side choose a suit in which you have little."
  },
  "assisting": {
    "title": "Assisting the dealer",
    "maxim": "Your partner gets the upcard, so two trumps in your hand make three for your side.",
    "page": "When your partner deals, ordering it up gives them a trump and a discard, so you can order on less. Hold back on a thin hand if the upcard is the jack, since they will pick it up anyway, and may want to go alone."
  },
  "the_score": {
    "title": "The score",
    "maxim": "A loner’s extra points are no use to you at this score, so take your partner along.",
    "page": "Points past the end of the game are worth nothing. When a march is enough to win, going alone can only cost you your partner’s help. Look at the score before every bid."
  },
  "counting_on_partner": {
    "title": "Counting on your partner",
    "maxim": "Name trump with your partner in the hand, and count on them for a trick.",
    "page": "A partner takes about one trick in a hand. So two likely tricks of your own are enough to bid on, and a hand with a loser or two does better with help than alone."
  },
  "minding_the_upcard": {
    "title": "Minding the upcard",
    "maxim": "Ordering it up would hand the dealer a trump, so you need more than usual.",
    "page": "The dealer takes the upcard and throws away their worst card. Order against them only with three tricks in sight. If they pick it up into your trumps you may euchre them, and if they turn it down you get another turn."
  },
  "passing_to_defend": {
    "title": "Passing to defend",
    "maxim": "You hold a bower in every suit that is left, so let somebody else name trump.",
    "page": "A hand with jacks of both colours is good whatever trump is, and a euchre is worth more than making a point. With stick the dealer, somebody has to bid into you."
  },
  "too_thin": {
    "title": "Too thin to call",
    "maxim": "Pass when no suit that you could name gives you three trumps with a bower among them.",
    "page": "Making a bid earns one point, and a euchre costs two or more. Without two likely tricks of your own, you lose more by naming trump than by defending."
  },
  "leading_to_partner": {
    "title": "Trump to your partner",
    "maxim": "Your partner named trump, so lead it to them.",
    "page": "The maker usually holds the best trumps, and wants the defenders’ small ones gone. A trump lead does that for them, and shows them where a missing one was."
  },
  "drawing_trump": {
    "title": "Drawing trump",
    "maxim": "Lead trump to draw any that the defenders hold, before they can use them on side suits.",
    "page": "Each trump lead can take two of theirs for one of yours. Once they have none, your aces are safe. Stop when theirs are gone, or when you need your last to get the lead back."
  },
  "sure_trump": {
    "title": "A sure trump",
    "maxim": "Lead a trump that the other side cannot beat, and your side keeps the lead.",
    "page": "Count the trumps as they fall. When yours is the highest that an opponent could face, leading it wins for certain, and makes them choose what to throw away."
  },
  "cashing_a_winner": {
    "title": "Cashing a winner",
    "maxim": "Lead the highest card left in a suit while your opponents may still have to follow.",
    "page": "Side suits are short, and a top card that waits may be trumped or never led. It is at its best on the first round of its suit. A king is as good once the ace has gone."
  },
  "partners_void": {
    "title": "Your partner’s void",
    "maxim": "Lead a suit that your partner has run out of, so that they may trump it.",
    "page": "Watch for a suit that your partner does not follow. Leading it lets their small trump take a trick by itself, or lets them throw away a loser."
  },
  "defending_with_trump": {
    "title": "No trump lead on defence",
    "maxim": "Do not lead trump for the makers: keep yours, and lead a side suit.",
    "page": "The makers want trumps drawn, so a trump lead does their work and may cost your partner one too. A defender’s trump earns its trick by trumping a side suit."
  },
  "keeping_control": {
    "title": "Keeping control",
    "maxim": "Lead a side suit, and keep your trump to win the lead back.",
    "page": "A maker who is short of trumps cannot afford to lead them all. Lose a side trick early, while you can still trump whatever comes back. Your partner may even win it."
  },
  "fresh_suit": {
    "title": "A fresh suit",
    "maxim": "Lead a side suit that has not been led: it is trumped less often than one that has.",
    "page": "A side suit has few cards, so by its second round somebody is usually out of it. A new suit gives your partner’s ace a chance."
  },
  "trusting_your_partner": {
    "title": "Trusting your partner",
    "maxim": "Your partner is winning this trick, so leave it to them and save your good card.",
    "page": "A trick counts the same whichever of you takes it, and two good cards on one trick are a waste. Overtake only if their card is likely to be beaten, or you need the lead."
  },
  "second_hand_low": {
    "title": "Second hand low",
    "maxim": "You play second and your partner plays last, so keep your good card and let them try.",
    "page": "Your partner will have seen every other card before they choose. A middling card from you may only be beaten by the third player. Go up when you can win for sure, or cheaply."
  },
  "trumping_in": {
    "title": "Trumping in",
    "maxim": "You cannot follow suit and the other side is winning, so trump it.",
    "page": "A small trump wins only when a side suit is led, and that chance may not come again. Take it, before a trump lead draws the card for nothing."
  },
  "trumping_high": {
    "title": "Trumping high",
    "maxim": "An opponent plays after you and may beat a small trump, so use your highest.",
    "page": "If the next player is out of the suit too, a small trump only gives them a cheap trick. Go high when the suit has been led before, or when this trick settles the hand."
  },
  "third_hand_high": {
    "title": "Third hand high",
    "maxim": "You are your side’s last to play, so make the last opponent beat your best.",
    "page": "After you, only an opponent is left. A small card lets them win cheaply. A high one takes the trick, or costs them a card that they wanted for later."
  },
  "taking_the_trick": {
    "title": "Taking the trick",
    "maxim": "The other side is winning and you can beat them, so do it now.",
    "page": "A hand has only five tricks, and a card that is saved often finds no better one. Winning also gives you the lead."
  },
  "winning_cheaply": {
    "title": "Winning cheaply",
    "maxim": "Use the lowest card that makes sure of the trick, and keep any higher one for another.",
    "page": "A trick that is won with the nine counts the same as one that is won with a bower. When you play last, or nobody after you could beat it, the smaller card is enough."
  },
  "trumping_low": {
    "title": "Trumping low",
    "maxim": "Use your smallest trump that beats the cards so far, and keep the higher for later.",
    "page": "A high trump takes a trick whenever it is played, and a low one only by trumping. Using the low one now gives you a chance of two tricks."
  },
  "covering_partner": {
    "title": "Covering your partner",
    "maxim": "Your partner’s card can still be beaten, so play over it.",
    "page": "Trust has limits. When your partner’s card is low and an opponent has yet to play, the trick is not theirs yet, and yours is the last card that can protect it."
  },
  "stopper": {
    "title": "A stopper",
    "maxim": "Your side has no trick yet, so hold on to the card that could stop a march.",
    "page": "One trick holds the makers to a single point, and against a loner it saves far more. A stopper is the top card of a suit, or a high trump with enough small ones to throw under theirs. Part with anything else first."
  },
  "saving_trump": {
    "title": "Saving your trump",
    "maxim": "Part with a side card, and keep your trump for a better trick.",
    "page": "Even the smallest trump beats every side card. Do not spend one on a trick that is lost, or that you can do without, when it could take a later one."
  },
  "making_a_void": {
    "title": "Making a void",
    "maxim": "Get rid of your only card in a side suit, so that you can trump that suit.",
    "page": "You must follow suit while you can, so one small card stops you from trumping. With trumps in hand, the fewer suits you hold the better. Keep a lone ace, though."
  },
  "keeping_winners": {
    "title": "Keeping your winners",
    "maxim": "Throw away a card that can be beaten, and keep the one that is highest in its suit.",
    "page": "Keep count of the high cards as they go. Once the ace has been played, the king is the top of its suit, and may take the last trick."
  },
  "keeping_a_guard": {
    "title": "Keeping a guard",
    "maxim": "Keep a small card beside the second best of a suit, to throw under the best.",
    "page": "A lone king falls under the ace, and a lone left bower under the right. With one small card beside it, it lives to win the next round of the suit."
  },
  "losing_cheaply": {
    "title": "Losing cheaply",
    "maxim": "You are giving up a card, so make it the lowest of its suit.",
    "page": "When you cannot win, or need not, any card will do. The higher one that you keep may be the best of its suit by the end of the hand."
  }
};
