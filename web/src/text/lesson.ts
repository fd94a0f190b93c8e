/**
 * The words around the lesson. The teacher's own come with each step, from `euchre.solo.lesson`.
 */
export const lessonText = {
  title: "Learn to play",
  headline: "Euchre in five minutes",
  intro: "Play six short hands with a teacher at your side. You can’t get it wrong.",
  start: "Start the lesson",
  next: "Next",
  part: (index: number, parts: number) => `Hand ${index + 1} of ${parts}`,
  progress: "Progress through the lesson",
  parts: "Go to a part",
  unreachable: "The lesson cannot be reached. Check the connection, then try again.",
  finished: "You can play Euchre!",
  finishedDetail: "In a real game, tap the light bulb whenever you would like a hint.",
  play: "Play a real game",
  rules: "Read the rules",
};
