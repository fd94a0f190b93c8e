export const settingsText = {
  title: "Settings",
  sound: "Sound",
  fourColour: "Four-colour deck",
  fourColourHint: "Green clubs and blue diamonds",
  oneTap: "One-tap play",
  oneTapHint: "Play a card without lifting it first",
};
