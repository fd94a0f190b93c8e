// Written by `python -m scripts.rules_facts` from `euchre.Options`. Do not edit.
import type { OptionEntry, Order, Preset, ScoringRow, Varying } from "../rulebook";

export const TRICKS = 5;

export const OPTIONS: OptionEntry[] = [
  {
    "name": "target",
    "label": "Game to",
    "hint": "",
    "guide": "Play to any number of points from 1 to 30.",
    "topic": "Length and scoring",
    "usual": 10,
    "rule": {"value": ""},
    "summary": {
      "option": "hands",
      "usual": 0,
      "cases": {
        "0": {
          "option": "target",
          "usual": 10,
          "cases": {
            "2": {"value": "Game to 2"},
            "3": {"value": "Game to 3"},
            "4": {"value": "Game to 4"},
            "5": {"value": "Game to 5"},
            "6": {"value": "Game to 6"},
            "7": {"value": "Game to 7"},
            "8": {"value": "Game to 8"},
            "9": {"value": "Game to 9"},
            "10": {"value": "Game to 10"},
            "11": {"value": "Game to 11"},
            "12": {"value": "Game to 12"},
            "13": {"value": "Game to 13"},
            "14": {"value": "Game to 14"},
            "15": {"value": "Game to 15"},
            "16": {"value": "Game to 16"},
            "17": {"value": "Game to 17"},
            "18": {"value": "Game to 18"},
            "19": {"value": "Game to 19"},
            "20": {"value": "Game to 20"},
            "21": {"value": "Game to 21"},
            "22": {"value": "Game to 22"},
            "23": {"value": "Game to 23"},
            "24": {"value": "Game to 24"},
            "25": {"value": "Game to 25"},
            "26": {"value": "Game to 26"},
            "27": {"value": "Game to 27"},
            "28": {"value": "Game to 28"},
            "29": {"value": "Game to 29"},
            "30": {"value": "Game to 30"}
          },
          "otherwise": {"value": "Game to 1"}
        }
      },
      "otherwise": {"value": ""}
    },
    "common": [5, 10, 15],
    "choices": [
      {"value": 1, "label": "1"},
      {"value": 2, "label": "2"},
      {"value": 3, "label": "3"},
      {"value": 4, "label": "4"},
      {"value": 5, "label": "5"},
      {"value": 6, "label": "6"},
      {"value": 7, "label": "7"},
      {"value": 8, "label": "8"},
      {"value": 9, "label": "9"},
      {"value": 10, "label": "10"},
      {"value": 11, "label": "11"},
      {"value": 12, "label": "12"},
      {"value": 13, "label": "13"},
      {"value": 14, "label": "14"},
      {"value": 15, "label": "15"},
      {"value": 16, "label": "16"},
      {"value": 17, "label": "17"},
      {"value": 18, "label": "18"},
      {"value": 19, "label": "19"},
      {"value": 20, "label": "20"},
      {"value": 21, "label": "21"},
      {"value": 22, "label": "22"},
      {"value": 23, "label": "23"},
      {"value": 24, "label": "24"},
      {"value": 25, "label": "25"},
      {"value": 26, "label": "26"},
      {"value": 27, "label": "27"},
      {"value": 28, "label": "28"},
      {"value": 29, "label": "29"},
      {"value": 30, "label": "30"}
    ],
    "applies": {"option": "hands", "usual": 0, "cases": {"0": {"value": true}}, "otherwise": {"value": false}},
    "conflicts": false,
    "whyNot": "It counts only when “Number of hands” is “No limit”."
  },
  {
    "name": "stick_the_dealer",
    "label": "Stick the dealer",
    "hint": "If everyone passes, the dealer must name trump",
    "guide": "With it off, the dealer may pass too. Nobody scores, and the next player deals.",
    "topic": "Bidding",
    "usual": true,
    "rule": {
      "option": "stick_the_dealer",
      "usual": true,
      "cases": {"false": {"value": "If nobody names a suit, the hand is thrown in."}},
      "otherwise": {"value": "If nobody names a suit, the dealer is stuck and must."}
    },
    "summary": {
      "option": "stick_the_dealer",
      "usual": true,
      "cases": {"false": {"value": "Dealer may pass"}},
      "otherwise": {"value": "Stick the dealer"}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "going_alone",
    "label": "Going alone",
    "hint": "Play without your partner for more points",
    "guide": "Turn it off, and nobody ever sits a hand out.",
    "topic": "Going alone",
    "usual": true,
    "rule": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": "Nobody may go alone in this game."}},
      "otherwise": {"value": "Whoever calls trump may play without their partner."}
    },
    "summary": {"option": "going_alone", "usual": true, "cases": {"false": {"value": "No going alone"}}, "otherwise": {"value": ""}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "loner_lead",
    "label": "Lead against a loner",
    "hint": "",
    "guide": "The first lead can come from the dealer’s left, or from the loner’s.",
    "topic": "Going alone",
    "usual": "left_of_dealer",
    "rule": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "loner_lead",
        "usual": "left_of_dealer",
        "cases": {"left_of_loner": {"value": "The first player left of the loner leads."}},
        "otherwise": {"value": "The first player left of the dealer leads."}
      }
    },
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "loner_lead",
        "usual": "left_of_dealer",
        "cases": {"left_of_loner": {"value": "Left of the loner leads"}},
        "otherwise": {"value": ""}
      }
    },
    "common": [],
    "choices": [{"value": "left_of_dealer", "label": "Left of dealer"}, {"value": "left_of_loner", "label": "Left of loner"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": false,
    "whyNot": "It counts only when “Going alone” is “On”."
  },
  {
    "name": "canadian_loner",
    "label": "Canadian loner",
    "hint": "The dealer’s partner can only order up alone",
    "guide": "With it on, the dealer’s partner can order up only by going alone.",
    "topic": "Going alone",
    "usual": false,
    "rule": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "canadian_loner",
        "usual": false,
        "cases": {"false": {"value": ""}},
        "otherwise": {"value": "The dealer’s partner can order up only by going alone."}
      }
    },
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {"option": "canadian_loner", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Canadian loner"}}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": true,
    "whyNot": "The Canadian loner needs going alone to be on."
  },
  {
    "name": "win_by_two",
    "label": "Win by two",
    "hint": "A close game goes on until one side is two ahead",
    "guide": "With it on, a side that reaches the target wins only once it is two ahead.",
    "topic": "Length and scoring",
    "usual": false,
    "rule": {
      "option": "hands",
      "usual": 0,
      "cases": {
        "0": {
          "option": "win_by_two",
          "usual": false,
          "cases": {"false": {"value": ""}},
          "otherwise": {"value": "A side must also be two points ahead to win."}
        }
      },
      "otherwise": {"value": ""}
    },
    "summary": {
      "option": "hands",
      "usual": 0,
      "cases": {"0": {"option": "win_by_two", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Win by two"}}},
      "otherwise": {"value": ""}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "hands", "usual": 0, "cases": {"0": {"value": true}}, "otherwise": {"value": false}},
    "conflicts": true,
    "whyNot": "A game of so many hands ends on its last, so it cannot be won by two."
  },
  {
    "name": "hands",
    "label": "Number of hands",
    "hint": "Play so many hands, and not to a score",
    "guide": "Play from 1 to 32 scored hands, with no target. A tie is a draw.",
    "topic": "Length and scoring",
    "usual": 0,
    "rule": {
      "option": "hands",
      "usual": 0,
      "cases": {"0": {"value": ""}},
      "otherwise": {
        "value": "The side that is ahead after the last hand wins, and a tie is a draw. A hand that nobody scores does not count, and its dealer deals again."
      }
    },
    "summary": {
      "option": "hands",
      "usual": 0,
      "cases": {
        "1": {"value": "1 hand"},
        "2": {"value": "2 hands"},
        "3": {"value": "3 hands"},
        "4": {"value": "4 hands"},
        "5": {"value": "5 hands"},
        "6": {"value": "6 hands"},
        "7": {"value": "7 hands"},
        "8": {"value": "8 hands"},
        "9": {"value": "9 hands"},
        "10": {"value": "10 hands"},
        "11": {"value": "11 hands"},
        "12": {"value": "12 hands"},
        "13": {"value": "13 hands"},
        "14": {"value": "14 hands"},
        "15": {"value": "15 hands"},
        "16": {"value": "16 hands"},
        "17": {"value": "17 hands"},
        "18": {"value": "18 hands"},
        "19": {"value": "19 hands"},
        "20": {"value": "20 hands"},
        "21": {"value": "21 hands"},
        "22": {"value": "22 hands"},
        "23": {"value": "23 hands"},
        "24": {"value": "24 hands"},
        "25": {"value": "25 hands"},
        "26": {"value": "26 hands"},
        "27": {"value": "27 hands"},
        "28": {"value": "28 hands"},
        "29": {"value": "29 hands"},
        "30": {"value": "30 hands"},
        "31": {"value": "31 hands"},
        "32": {"value": "32 hands"}
      },
      "otherwise": {"value": ""}
    },
    "common": [0, 8, 12],
    "choices": [
      {"value": 0, "label": "No limit"},
      {"value": 1, "label": "1"},
      {"value": 2, "label": "2"},
      {"value": 3, "label": "3"},
      {"value": 4, "label": "4"},
      {"value": 5, "label": "5"},
      {"value": 6, "label": "6"},
      {"value": 7, "label": "7"},
      {"value": 8, "label": "8"},
      {"value": 9, "label": "9"},
      {"value": 10, "label": "10"},
      {"value": 11, "label": "11"},
      {"value": 12, "label": "12"},
      {"value": 13, "label": "13"},
      {"value": 14, "label": "14"},
      {"value": 15, "label": "15"},
      {"value": 16, "label": "16"},
      {"value": 17, "label": "17"},
      {"value": 18, "label": "18"},
      {"value": 19, "label": "19"},
      {"value": 20, "label": "20"},
      {"value": 21, "label": "21"},
      {"value": 22, "label": "22"},
      {"value": 23, "label": "23"},
      {"value": 24, "label": "24"},
      {"value": 25, "label": "25"},
      {"value": 26, "label": "26"},
      {"value": 27, "label": "27"},
      {"value": 28, "label": "28"},
      {"value": 29, "label": "29"},
      {"value": 30, "label": "30"},
      {"value": 31, "label": "31"},
      {"value": 32, "label": "32"}
    ],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "lone_march_points",
    "label": "All five tricks alone",
    "hint": "Points for a loner who takes every trick",
    "guide": "A loner who takes all five tricks can score 3, 4 or 5.",
    "topic": "Length and scoring",
    "usual": 4,
    "rule": {"value": ""},
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "lone_march_points",
        "usual": 4,
        "cases": {"4": {"value": ""}, "5": {"value": "Lone march scores 5"}},
        "otherwise": {"value": "Lone march scores 3"}
      }
    },
    "common": [],
    "choices": [{"value": 3, "label": "3"}, {"value": 4, "label": "4"}, {"value": 5, "label": "5"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": false,
    "whyNot": "It counts only when “Going alone” is “On”."
  },
  {
    "name": "lone_euchre_points",
    "label": "Euchring a loner",
    "hint": "Points for the defenders who stop a loner",
    "guide": "The defenders who euchre a loner can score 2, 3 or 4.",
    "topic": "Length and scoring",
    "usual": 2,
    "rule": {"value": ""},
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "lone_euchre_points",
        "usual": 2,
        "cases": {"3": {"value": "Euchring a loner scores 3"}, "4": {"value": "Euchring a loner scores 4"}},
        "otherwise": {"value": ""}
      }
    },
    "common": [],
    "choices": [{"value": 2, "label": "2"}, {"value": 3, "label": "3"}, {"value": 4, "label": "4"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": false,
    "whyNot": "It counts only when “Going alone” is “On”."
  },
  {
    "name": "super_euchre",
    "label": "Super euchre",
    "hint": "Defenders who take all five tricks score 4",
    "guide": "With it on, defenders who take all five tricks score 4.",
    "topic": "Length and scoring",
    "usual": false,
    "rule": {
      "option": "super_euchre",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {"value": "Defenders who take all five tricks score 4."}
    },
    "summary": {"option": "super_euchre", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Super euchre"}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "lowest_rank",
    "label": "Lowest card",
    "hint": "Add the eights, or the sevens and eights",
    "guide": "Add the eights for 28 cards, and the sevens for 32. Hands are still five cards.",
    "topic": "The deck",
    "usual": 9,
    "rule": {
      "option": "lowest_rank",
      "usual": 9,
      "cases": {"8": {"value": "The deck has the eights too."}, "7": {"value": "The deck has the sevens and eights too."}},
      "otherwise": {"value": ""}
    },
    "summary": {
      "option": "lowest_rank",
      "usual": 9,
      "cases": {"8": {"value": "With eights"}, "7": {"value": "With sevens and eights"}},
      "otherwise": {"value": ""}
    },
    "common": [],
    "choices": [{"value": 9, "label": "9"}, {"value": 8, "label": "8"}, {"value": 7, "label": "7"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "joker",
    "label": "Joker",
    "hint": "The Benny: the highest trump of all",
    "guide": "The joker, or Benny, is the highest trump. Turned up, it stands for spades.",
    "topic": "The deck",
    "usual": false,
    "rule": {
      "option": "joker",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {"value": "The joker is a trump, above the right bower. Turned up, it stands for spades."}
    },
    "summary": {"option": "joker", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Joker"}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "dealer_takes_joker",
    "label": "Dealer takes the joker",
    "hint": "If the joker is turned up, the dealer must pick it up",
    "guide": "With it on, a joker that is turned up goes to the dealer, and spades are trump.",
    "topic": "The deck",
    "usual": false,
    "rule": {
      "option": "joker",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "dealer_takes_joker",
        "usual": false,
        "cases": {"false": {"value": ""}},
        "otherwise": {"value": "If the joker is turned up, nobody else bids: the dealer must pick it up, and spades are trump."}
      }
    },
    "summary": {
      "option": "joker",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "dealer_takes_joker",
        "usual": false,
        "cases": {"false": {"value": ""}},
        "otherwise": {"value": "Dealer takes the joker"}
      }
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "joker", "usual": false, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": false,
    "whyNot": "It counts only when “Joker” is “On”."
  },
  {
    "name": "farmers_hand",
    "label": "Farmer’s hand",
    "hint": "Deal again if anyone has nothing above a ten",
    "guide": "With it on, a hand with nothing above a ten is shown, and all are dealt again.",
    "topic": "Poor hands",
    "usual": false,
    "rule": {
      "option": "farmers_hand",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {"value": "A hand with nothing above a ten is shown, and the same dealer deals again."}
    },
    "summary": {"option": "farmers_hand", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Farmer’s hand"}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "ace_no_face",
    "label": "Ace, no face",
    "hint": "Deal again if anyone has one ace and nothing else above a ten",
    "guide": "With it on, a hand of one ace and four cards of ten or below is a misdeal.",
    "topic": "Poor hands",
    "usual": false,
    "rule": {
      "option": "ace_no_face",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {"value": "A hand with one ace and nothing else above a ten is shown, and the same dealer deals again."}
    },
    "summary": {"option": "ace_no_face", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Ace, no face"}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "go_under",
    "label": "Going under",
    "hint": "Swap three cards of ten or below for three from the kitty",
    "guide": "Before their first bid, one player may swap three low cards with the kitty.",
    "topic": "Poor hands",
    "usual": "off",
    "rule": {
      "option": "go_under",
      "usual": "off",
      "cases": {
        "three_alike": {
          "value": "Before your first bid you may swap three cards of one rank, ten or below, for three from the kitty. Only the first to ask may."
        },
        "any_three": {
          "value": "Before your first bid you may swap any three cards of ten or below for three from the kitty. Only the first to ask may."
        }
      },
      "otherwise": {"value": ""}
    },
    "summary": {
      "option": "go_under",
      "usual": "off",
      "cases": {"three_alike": {"value": "Go under with three alike"}, "any_three": {"value": "Go under with any three"}},
      "otherwise": {"value": ""}
    },
    "common": [],
    "choices": [{"value": "off", "label": "Off"}, {"value": "three_alike", "label": "Three alike"}, {"value": "any_three", "label": "Any three"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "natural_trump",
    "label": "Natural trump",
    "hint": "You must hold a suit to make it trump",
    "guide": "With it on, you can make a suit trump only if you hold a card printed with it.",
    "topic": "Bidding",
    "usual": false,
    "rule": {
      "option": "natural_trump",
      "usual": false,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "value": "To make a suit trump you must hold a card printed with it: the left bower and the upcard do not count. A stuck dealer who can name no suit may name any."
      }
    },
    "summary": {"option": "natural_trump", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Natural trump"}},
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"value": true},
    "conflicts": false,
    "whyNot": ""
  },
  {
    "name": "no_trump",
    "label": "No-trump",
    "hint": "In the second round you may call no trump at all",
    "guide": "With it on, the second round has one more call: no trump, no bowers, aces high.",
    "topic": "Bidding",
    "usual": false,
    "rule": {
      "option": "joker",
      "usual": false,
      "cases": {
        "false": {
          "option": "no_trump",
          "usual": false,
          "cases": {"false": {"value": ""}},
          "otherwise": {"value": "In the second round you may also call no trump: then there are no bowers, and aces are high."}
        }
      },
      "otherwise": {"value": ""}
    },
    "summary": {
      "option": "joker",
      "usual": false,
      "cases": {"false": {"option": "no_trump", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "No-trump"}}},
      "otherwise": {"value": ""}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "joker", "usual": false, "cases": {"false": {"value": true}}, "otherwise": {"value": false}},
    "conflicts": true,
    "whyNot": "The joker is always a trump, so it cannot be played with no-trump."
  },
  {
    "name": "partners_best",
    "label": "Partner’s best",
    "hint": "A loner’s partner passes them one card",
    "guide": "With it on, a loner’s partner passes them a card, and the loner discards one.",
    "topic": "Going alone",
    "usual": false,
    "rule": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "partners_best",
        "usual": false,
        "cases": {"false": {"value": ""}},
        "otherwise": {"value": "The loner’s partner passes them one card face down, and the loner discards one."}
      }
    },
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {"option": "partners_best", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Partner’s best"}}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": true,
    "whyNot": "Partner’s best needs going alone to be on."
  },
  {
    "name": "defend_alone",
    "label": "Defending alone",
    "hint": "Take on a loner by yourself, for 4 points",
    "guide": "With it on, one defender may face a loner alone, and scores 4 for a euchre.",
    "topic": "Going alone",
    "usual": false,
    "rule": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {
        "option": "defend_alone",
        "usual": false,
        "cases": {"false": {"value": ""}},
        "otherwise": {"value": "Each defender in turn may choose to face the loner alone, for 4 points if they euchre them."}
      }
    },
    "summary": {
      "option": "going_alone",
      "usual": true,
      "cases": {"false": {"value": ""}},
      "otherwise": {"option": "defend_alone", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Defending alone"}}
    },
    "common": [],
    "choices": [{"value": true, "label": "On"}, {"value": false, "label": "Off"}],
    "applies": {"option": "going_alone", "usual": true, "cases": {"false": {"value": false}}, "otherwise": {"value": true}},
    "conflicts": true,
    "whyNot": "Defending alone needs going alone to be on."
  }
];

export const TOPICS = ["Length and scoring", "The deck", "Poor hands", "Bidding", "Going alone"];

export const PRESETS: Preset[] = [
  {
    "name": "Standard",
    "changes": "24 cards, a game to 10, and stick the dealer.",
    "options": {
      "target": 10,
      "stick_the_dealer": true,
      "going_alone": true,
      "loner_lead": "left_of_dealer",
      "canadian_loner": false,
      "win_by_two": false,
      "hands": 0,
      "lone_march_points": 4,
      "lone_euchre_points": 2,
      "super_euchre": false,
      "lowest_rank": 9,
      "joker": false,
      "dealer_takes_joker": false,
      "farmers_hand": false,
      "ace_no_face": false,
      "go_under": "off",
      "natural_trump": false,
      "no_trump": false,
      "partners_best": false,
      "defend_alone": false
    }
  },
  {
    "name": "Michigan",
    "changes": "A farmer’s hand, or an ace with no face, is dealt again.",
    "options": {
      "target": 10,
      "stick_the_dealer": true,
      "going_alone": true,
      "loner_lead": "left_of_dealer",
      "canadian_loner": false,
      "win_by_two": false,
      "hands": 0,
      "lone_march_points": 4,
      "lone_euchre_points": 2,
      "super_euchre": false,
      "lowest_rank": 9,
      "joker": false,
      "dealer_takes_joker": false,
      "farmers_hand": true,
      "ace_no_face": true,
      "go_under": "off",
      "natural_trump": false,
      "no_trump": false,
      "partners_best": false,
      "defend_alone": false
    }
  },
  {
    "name": "Canadian",
    "changes": "Order up your partner, and you must go alone.",
    "options": {
      "target": 10,
      "stick_the_dealer": true,
      "going_alone": true,
      "loner_lead": "left_of_dealer",
      "canadian_loner": true,
      "win_by_two": false,
      "hands": 0,
      "lone_march_points": 4,
      "lone_euchre_points": 2,
      "super_euchre": false,
      "lowest_rank": 9,
      "joker": false,
      "dealer_takes_joker": false,
      "farmers_hand": false,
      "ace_no_face": false,
      "go_under": "off",
      "natural_trump": false,
      "no_trump": false,
      "partners_best": false,
      "defend_alone": false
    }
  },
  {
    "name": "British",
    "changes": "The joker is top trump, and a dealer who turns it up must take it. The game is to 11, the dealer may pass, and you may defend alone.",
    "options": {
      "target": 11,
      "stick_the_dealer": false,
      "going_alone": true,
      "loner_lead": "left_of_dealer",
      "canadian_loner": false,
      "win_by_two": false,
      "hands": 0,
      "lone_march_points": 4,
      "lone_euchre_points": 2,
      "super_euchre": false,
      "lowest_rank": 9,
      "joker": true,
      "dealer_takes_joker": true,
      "farmers_hand": false,
      "ace_no_face": false,
      "go_under": "off",
      "natural_trump": false,
      "no_trump": false,
      "partners_best": false,
      "defend_alone": true
    }
  },
  {
    "name": "Tournament round",
    "changes": "Eight hands, so everyone deals twice. A tie is a draw.",
    "options": {
      "target": 10,
      "stick_the_dealer": true,
      "going_alone": true,
      "loner_lead": "left_of_dealer",
      "canadian_loner": false,
      "win_by_two": false,
      "hands": 8,
      "lone_march_points": 4,
      "lone_euchre_points": 2,
      "super_euchre": false,
      "lowest_rank": 9,
      "joker": false,
      "dealer_takes_joker": false,
      "farmers_hand": false,
      "ace_no_face": false,
      "go_under": "off",
      "natural_trump": false,
      "no_trump": false,
      "partners_best": false,
      "defend_alone": false
    }
  }
];

export const SCORING: Varying<ScoringRow[]> = {
  "option": "defend_alone",
  "usual": false,
  "cases": {
    "false": {
      "option": "super_euchre",
      "usual": false,
      "cases": {
        "false": {
          "option": "going_alone",
          "usual": true,
          "cases": {
            "false": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false}
              ]
            }
          },
          "otherwise": {
            "option": "lone_euchre_points",
            "usual": 2,
            "cases": {
              "3": {
                "option": "lone_march_points",
                "usual": 4,
                "cases": {
                  "4": {
                    "value": [
                      {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                      {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                      {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                    ]
                  },
                  "5": {
                    "value": [
                      {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                      {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                      {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                    ]
                  }
                },
                "otherwise": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                }
              },
              "4": {
                "option": "lone_march_points",
                "usual": 4,
                "cases": {
                  "4": {
                    "value": [
                      {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                      {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                      {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                    ]
                  },
                  "5": {
                    "value": [
                      {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                      {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                      {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                      {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                    ]
                  }
                },
                "otherwise": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                }
              }
            },
            "otherwise": {
              "option": "lone_march_points",
              "usual": 4,
              "cases": {
                "4": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false}
                  ]
                },
                "5": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false}
                  ]
                }
              },
              "otherwise": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false}
                ]
              }
            }
          }
        }
      },
      "otherwise": {
        "option": "going_alone",
        "usual": true,
        "cases": {
          "false": {
            "value": [
              {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
              {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
            ]
          }
        },
        "otherwise": {
          "option": "lone_euchre_points",
          "usual": 2,
          "cases": {
            "3": {
              "option": "lone_march_points",
              "usual": 4,
              "cases": {
                "4": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
                  ]
                },
                "5": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
                  ]
                }
              },
              "otherwise": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
                ]
              }
            },
            "4": {
              "option": "lone_march_points",
              "usual": 4,
              "cases": {
                "4": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                },
                "5": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                }
              },
              "otherwise": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                ]
              }
            }
          },
          "otherwise": {
            "option": "lone_march_points",
            "usual": 4,
            "cases": {
              "4": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
                ]
              },
              "5": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
                ]
              }
            },
            "otherwise": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
              ]
            }
          }
        }
      }
    }
  },
  "otherwise": {
    "option": "super_euchre",
    "usual": false,
    "cases": {
      "false": {
        "option": "going_alone",
        "usual": true,
        "cases": {
          "false": {
            "value": [
              {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
              {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false}
            ]
          }
        },
        "otherwise": {
          "option": "lone_euchre_points",
          "usual": 2,
          "cases": {
            "3": {
              "option": "lone_march_points",
              "usual": 4,
              "cases": {
                "4": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                  ]
                },
                "5": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                  ]
                }
              },
              "otherwise": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 0, "most": 2, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                ]
              }
            },
            "4": {
              "option": "lone_march_points",
              "usual": 4,
              "cases": {
                "4": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                },
                "5": {
                  "value": [
                    {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                    {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                    {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                    {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                  ]
                }
              },
              "otherwise": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                ]
              }
            }
          },
          "otherwise": {
            "option": "lone_march_points",
            "usual": 4,
            "cases": {
              "4": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                ]
              },
              "5": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                ]
              }
            },
            "otherwise": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 0, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
              ]
            }
          }
        }
      }
    },
    "otherwise": {
      "option": "going_alone",
      "usual": true,
      "cases": {
        "false": {
          "value": [
            {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
            {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
            {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
            {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false}
          ]
        }
      },
      "otherwise": {
        "option": "lone_euchre_points",
        "usual": 2,
        "cases": {
          "3": {
            "option": "lone_march_points",
            "usual": 4,
            "cases": {
              "4": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                ]
              },
              "5": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
                ]
              }
            },
            "otherwise": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 3, "fewest": 1, "most": 2, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
              ]
            }
          },
          "4": {
            "option": "lone_march_points",
            "usual": 4,
            "cases": {
              "4": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                ]
              },
              "5": {
                "value": [
                  {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                  {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                  {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                  {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
                ]
              }
            },
            "otherwise": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": false}
              ]
            }
          }
        },
        "otherwise": {
          "option": "lone_march_points",
          "usual": 4,
          "cases": {
            "4": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 4, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
              ]
            },
            "5": {
              "value": [
                {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
                {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
                {"outcome": "lone_march", "makers": 5, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
                {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
              ]
            }
          },
          "otherwise": {
            "value": [
              {"outcome": "made", "makers": 1, "defenders": 0, "fewest": 3, "most": 4, "alone": false, "loneDefender": false},
              {"outcome": "march", "makers": 2, "defenders": 0, "fewest": 5, "most": 5, "alone": false, "loneDefender": false},
              {"outcome": "lone_march", "makers": 3, "defenders": 0, "fewest": 5, "most": 5, "alone": true, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 2, "fewest": 1, "most": 2, "alone": false, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 0, "alone": false, "loneDefender": false},
              {"outcome": "euchred", "makers": 0, "defenders": 4, "fewest": 0, "most": 2, "alone": true, "loneDefender": true}
            ]
          }
        }
      }
    }
  }
};

export const ORDER: Varying<Order> = {
  "option": "lowest_rank",
  "usual": 9,
  "cases": {
    "8": {
      "option": "joker",
      "usual": false,
      "cases": {
        "false": {
          "value": {
            "C": [
              {"card": "JC", "countsAs": null},
              {"card": "JS", "countsAs": "C"},
              {"card": "AC", "countsAs": null},
              {"card": "KC", "countsAs": null},
              {"card": "QC", "countsAs": null},
              {"card": "TC", "countsAs": null},
              {"card": "9C", "countsAs": null},
              {"card": "8C", "countsAs": null}
            ],
            "D": [
              {"card": "JD", "countsAs": null},
              {"card": "JH", "countsAs": "D"},
              {"card": "AD", "countsAs": null},
              {"card": "KD", "countsAs": null},
              {"card": "QD", "countsAs": null},
              {"card": "TD", "countsAs": null},
              {"card": "9D", "countsAs": null},
              {"card": "8D", "countsAs": null}
            ],
            "H": [
              {"card": "JH", "countsAs": null},
              {"card": "JD", "countsAs": "H"},
              {"card": "AH", "countsAs": null},
              {"card": "KH", "countsAs": null},
              {"card": "QH", "countsAs": null},
              {"card": "TH", "countsAs": null},
              {"card": "9H", "countsAs": null},
              {"card": "8H", "countsAs": null}
            ],
            "S": [
              {"card": "JS", "countsAs": null},
              {"card": "JC", "countsAs": "S"},
              {"card": "AS", "countsAs": null},
              {"card": "KS", "countsAs": null},
              {"card": "QS", "countsAs": null},
              {"card": "TS", "countsAs": null},
              {"card": "9S", "countsAs": null},
              {"card": "8S", "countsAs": null}
            ]
          }
        }
      },
      "otherwise": {
        "value": {
          "C": [
            {"card": "JK", "countsAs": null},
            {"card": "JC", "countsAs": null},
            {"card": "JS", "countsAs": "C"},
            {"card": "AC", "countsAs": null},
            {"card": "KC", "countsAs": null},
            {"card": "QC", "countsAs": null},
            {"card": "TC", "countsAs": null},
            {"card": "9C", "countsAs": null},
            {"card": "8C", "countsAs": null}
          ],
          "D": [
            {"card": "JK", "countsAs": null},
            {"card": "JD", "countsAs": null},
            {"card": "JH", "countsAs": "D"},
            {"card": "AD", "countsAs": null},
            {"card": "KD", "countsAs": null},
            {"card": "QD", "countsAs": null},
            {"card": "TD", "countsAs": null},
            {"card": "9D", "countsAs": null},
            {"card": "8D", "countsAs": null}
          ],
          "H": [
            {"card": "JK", "countsAs": null},
            {"card": "JH", "countsAs": null},
            {"card": "JD", "countsAs": "H"},
            {"card": "AH", "countsAs": null},
            {"card": "KH", "countsAs": null},
            {"card": "QH", "countsAs": null},
            {"card": "TH", "countsAs": null},
            {"card": "9H", "countsAs": null},
            {"card": "8H", "countsAs": null}
          ],
          "S": [
            {"card": "JK", "countsAs": null},
            {"card": "JS", "countsAs": null},
            {"card": "JC", "countsAs": "S"},
            {"card": "AS", "countsAs": null},
            {"card": "KS", "countsAs": null},
            {"card": "QS", "countsAs": null},
            {"card": "TS", "countsAs": null},
            {"card": "9S", "countsAs": null},
            {"card": "8S", "countsAs": null}
          ]
        }
      }
    },
    "7": {
      "option": "joker",
      "usual": false,
      "cases": {
        "false": {
          "value": {
            "C": [
              {"card": "JC", "countsAs": null},
              {"card": "JS", "countsAs": "C"},
              {"card": "AC", "countsAs": null},
              {"card": "KC", "countsAs": null},
              {"card": "QC", "countsAs": null},
              {"card": "TC", "countsAs": null},
              {"card": "9C", "countsAs": null},
              {"card": "8C", "countsAs": null},
              {"card": "7C", "countsAs": null}
            ],
            "D": [
              {"card": "JD", "countsAs": null},
              {"card": "JH", "countsAs": "D"},
              {"card": "AD", "countsAs": null},
              {"card": "KD", "countsAs": null},
              {"card": "QD", "countsAs": null},
              {"card": "TD", "countsAs": null},
              {"card": "9D", "countsAs": null},
              {"card": "8D", "countsAs": null},
              {"card": "7D", "countsAs": null}
            ],
            "H": [
              {"card": "JH", "countsAs": null},
              {"card": "JD", "countsAs": "H"},
              {"card": "AH", "countsAs": null},
              {"card": "KH", "countsAs": null},
              {"card": "QH", "countsAs": null},
              {"card": "TH", "countsAs": null},
              {"card": "9H", "countsAs": null},
              {"card": "8H", "countsAs": null},
              {"card": "7H", "countsAs": null}
            ],
            "S": [
              {"card": "JS", "countsAs": null},
              {"card": "JC", "countsAs": "S"},
              {"card": "AS", "countsAs": null},
              {"card": "KS", "countsAs": null},
              {"card": "QS", "countsAs": null},
              {"card": "TS", "countsAs": null},
              {"card": "9S", "countsAs": null},
              {"card": "8S", "countsAs": null},
              {"card": "7S", "countsAs": null}
            ]
          }
        }
      },
      "otherwise": {
        "value": {
          "C": [
            {"card": "JK", "countsAs": null},
            {"card": "JC", "countsAs": null},
            {"card": "JS", "countsAs": "C"},
            {"card": "AC", "countsAs": null},
            {"card": "KC", "countsAs": null},
            {"card": "QC", "countsAs": null},
            {"card": "TC", "countsAs": null},
            {"card": "9C", "countsAs": null},
            {"card": "8C", "countsAs": null},
            {"card": "7C", "countsAs": null}
          ],
          "D": [
            {"card": "JK", "countsAs": null},
            {"card": "JD", "countsAs": null},
            {"card": "JH", "countsAs": "D"},
            {"card": "AD", "countsAs": null},
            {"card": "KD", "countsAs": null},
            {"card": "QD", "countsAs": null},
            {"card": "TD", "countsAs": null},
            {"card": "9D", "countsAs": null},
            {"card": "8D", "countsAs": null},
            {"card": "7D", "countsAs": null}
          ],
          "H": [
            {"card": "JK", "countsAs": null},
            {"card": "JH", "countsAs": null},
            {"card": "JD", "countsAs": "H"},
            {"card": "AH", "countsAs": null},
            {"card": "KH", "countsAs": null},
            {"card": "QH", "countsAs": null},
            {"card": "TH", "countsAs": null},
            {"card": "9H", "countsAs": null},
            {"card": "8H", "countsAs": null},
            {"card": "7H", "countsAs": null}
          ],
          "S": [
            {"card": "JK", "countsAs": null},
            {"card": "JS", "countsAs": null},
            {"card": "JC", "countsAs": "S"},
            {"card": "AS", "countsAs": null},
            {"card": "KS", "countsAs": null},
            {"card": "QS", "countsAs": null},
            {"card": "TS", "countsAs": null},
            {"card": "9S", "countsAs": null},
            {"card": "8S", "countsAs": null},
            {"card": "7S", "countsAs": null}
          ]
        }
      }
    }
  },
  "otherwise": {
    "option": "joker",
    "usual": false,
    "cases": {
      "false": {
        "value": {
          "C": [
            {"card": "JC", "countsAs": null},
            {"card": "JS", "countsAs": "C"},
            {"card": "AC", "countsAs": null},
            {"card": "KC", "countsAs": null},
            {"card": "QC", "countsAs": null},
            {"card": "TC", "countsAs": null},
            {"card": "9C", "countsAs": null}
          ],
          "D": [
            {"card": "JD", "countsAs": null},
            {"card": "JH", "countsAs": "D"},
            {"card": "AD", "countsAs": null},
            {"card": "KD", "countsAs": null},
            {"card": "QD", "countsAs": null},
            {"card": "TD", "countsAs": null},
            {"card": "9D", "countsAs": null}
          ],
          "H": [
            {"card": "JH", "countsAs": null},
            {"card": "JD", "countsAs": "H"},
            {"card": "AH", "countsAs": null},
            {"card": "KH", "countsAs": null},
            {"card": "QH", "countsAs": null},
            {"card": "TH", "countsAs": null},
            {"card": "9H", "countsAs": null}
          ],
          "S": [
            {"card": "JS", "countsAs": null},
            {"card": "JC", "countsAs": "S"},
            {"card": "AS", "countsAs": null},
            {"card": "KS", "countsAs": null},
            {"card": "QS", "countsAs": null},
            {"card": "TS", "countsAs": null},
            {"card": "9S", "countsAs": null}
          ]
        }
      }
    },
    "otherwise": {
      "value": {
        "C": [
          {"card": "JK", "countsAs": null},
          {"card": "JC", "countsAs": null},
          {"card": "JS", "countsAs": "C"},
          {"card": "AC", "countsAs": null},
          {"card": "KC", "countsAs": null},
          {"card": "QC", "countsAs": null},
          {"card": "TC", "countsAs": null},
          {"card": "9C", "countsAs": null}
        ],
        "D": [
          {"card": "JK", "countsAs": null},
          {"card": "JD", "countsAs": null},
          {"card": "JH", "countsAs": "D"},
          {"card": "AD", "countsAs": null},
          {"card": "KD", "countsAs": null},
          {"card": "QD", "countsAs": null},
          {"card": "TD", "countsAs": null},
          {"card": "9D", "countsAs": null}
        ],
        "H": [
          {"card": "JK", "countsAs": null},
          {"card": "JH", "countsAs": null},
          {"card": "JD", "countsAs": "H"},
          {"card": "AH", "countsAs": null},
          {"card": "KH", "countsAs": null},
          {"card": "QH", "countsAs": null},
          {"card": "TH", "countsAs": null},
          {"card": "9H", "countsAs": null}
        ],
        "S": [
          {"card": "JK", "countsAs": null},
          {"card": "JS", "countsAs": null},
          {"card": "JC", "countsAs": "S"},
          {"card": "AS", "countsAs": null},
          {"card": "KS", "countsAs": null},
          {"card": "QS", "countsAs": null},
          {"card": "TS", "countsAs": null},
          {"card": "9S", "countsAs": null}
        ]
      }
    }
  }
};
