/** The words of the daily challenge, and of challenges that friends send. */
import { noonOf } from "../browser/localDate";
import type { ChallengeResult } from "../protocol/types";
import { signed } from "./coach";
import { counted } from "./table";

export const netOf = ([ours = 0, theirs = 0]: number[]) => ours - theirs;

const dayName = (day: string) =>
  noonOf(day).toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" });

export const challengeText = {
  start: "Play it",
  resume: "Carry on",
  once: "You get one try, with no hints and no undo.",
  seeResult: "See how you did",
  leave: "Carry on later",
  you: "You",
  friend: "Your friend",
  hard: "The hard bot",
  score: (score: number[]) => score.join("–"),
  net: (points: number) => signed(points),
  hand: "Hand",
  byHand: "Points for your side, hand by hand",
  verdict(yours: number, theirs: number, rival: string) {
    if (yours === theirs) return `You matched ${rival}.`;
    const gap = counted(Math.abs(yours - theirs), "point");
    return yours > theirs ? `You beat ${rival} by ${gap}.` : `You finished ${gap} behind ${rival}.`;
  },
  rivals: { hard: "the hard bot", friend: "your friend" },
  review: "Review",
  notOpened: "This challenge did not open",
};

export const dailyText = {
  title: "Today’s challenge",
  earlierTitle: "An earlier challenge",
  day: dayName,
  about:
    "Four hands, the same for everyone. Can you score more than the hard bot does from your seat?",
  streak: (days: number) => `${counted(days, "day")} in a row`,
  earlier: "Other days",
  more: "Show earlier days",
  copied: "Copied. Paste it into a message.",
  begun: "Begun",
  notADay: "This link has no day in it. It may have been cut short.",
  notYet: "That day has not come yet, by this device’s clock.",
  share: "Share your result",
  /** It says how each hand compared with hard's, and nothing of the cards or the bids. */
  line(day: string, { score, hard_score, nets, hard_nets }: ChallengeResult, streak: number) {
    const marks = nets.map((net, hand) => "▼=▲"[Math.sign(net - (hard_nets[hand] ?? 0)) + 1]);
    const run = streak > 1 ? ` ${dailyText.streak(streak)}.` : "";
    const [mine, hard] = [score, hard_score].map((one) => signed(netOf(one)));
    return `Euchre, ${day}: I scored ${mine}, and the hard bot ${hard}. ${marks.join(" ")}${run}`;
  },
};

export const linkText = {
  title: "Challenge a friend",
  sendHand: (hand: number) => `Send hand ${hand} to a friend`,
  sendGame: "Send this game to a friend",
  detail: (player?: string | null) => {
    const whose = player ? `${player}’s` : "your";
    return `They play the same cards from ${whose} seat, then see ${whose} result beside theirs.`;
  },
  link: "The link",
  invitation: (player?: string | null) =>
    `Can you do better than ${player ?? "I"} did with these cards?`,
  outlasted: (hands: number) =>
    `Your game ran ${counted(hands, "hand")} longer than your friend’s, on cards that they never saw.`,
  received: "A friend’s challenge",
  about: "A friend has played these cards. Play them from the same seat, then compare.",
};
