export const hintText = {
  button: "Hint",
  failed: "The coach cannot be reached just now. Try again in a moment.",
};
