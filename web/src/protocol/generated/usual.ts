// Written by `python -m scripts.rules_facts` from `euchre.Options`. Do not edit.
import type { Varying } from "../rulebook";
import type { GameOptions, SeatingView } from "../types";

export const USUAL: GameOptions = {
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
};

export const USUAL_SEATS: SeatingView[] = [{"side": 0, "partner": 2}, {"side": 1, "partner": 3}, {"side": 0, "partner": 0}, {"side": 1, "partner": 1}];

export const SUMMARY: Varying<string>[] = [
  {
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
  {
    "option": "stick_the_dealer",
    "usual": true,
    "cases": {"false": {"value": "Dealer may pass"}},
    "otherwise": {"value": "Stick the dealer"}
  },
  {"option": "going_alone", "usual": true, "cases": {"false": {"value": "No going alone"}}, "otherwise": {"value": ""}},
  {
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
  {
    "option": "going_alone",
    "usual": true,
    "cases": {"false": {"value": ""}},
    "otherwise": {"option": "canadian_loner", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Canadian loner"}}
  },
  {
    "option": "hands",
    "usual": 0,
    "cases": {"0": {"option": "win_by_two", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Win by two"}}},
    "otherwise": {"value": ""}
  },
  {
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
  {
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
  {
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
  {"option": "super_euchre", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Super euchre"}},
  {
    "option": "lowest_rank",
    "usual": 9,
    "cases": {"8": {"value": "With eights"}, "7": {"value": "With sevens and eights"}},
    "otherwise": {"value": ""}
  },
  {"option": "joker", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Joker"}},
  {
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
  {"option": "farmers_hand", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Farmer’s hand"}},
  {"option": "ace_no_face", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Ace, no face"}},
  {
    "option": "go_under",
    "usual": "off",
    "cases": {"three_alike": {"value": "Go under with three alike"}, "any_three": {"value": "Go under with any three"}},
    "otherwise": {"value": ""}
  },
  {"option": "natural_trump", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Natural trump"}},
  {
    "option": "joker",
    "usual": false,
    "cases": {"false": {"option": "no_trump", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "No-trump"}}},
    "otherwise": {"value": ""}
  },
  {
    "option": "going_alone",
    "usual": true,
    "cases": {"false": {"value": ""}},
    "otherwise": {"option": "partners_best", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Partner’s best"}}
  },
  {
    "option": "going_alone",
    "usual": true,
    "cases": {"false": {"value": ""}},
    "otherwise": {"option": "defend_alone", "usual": false, "cases": {"false": {"value": ""}}, "otherwise": {"value": "Defending alone"}}
  }
];
