/** The second tap of a double tap must not press whatever has replaced the button it meant. */

const DOUBLE_TAP_MS = 400;
const NEARBY_PX = 24;

let last: { tap: MouseEvent; button: Element } | undefined;

function dropSecondTap(tap: MouseEvent): void {
  // A key or a screen reader makes a click with no detail, and no place.
  if (tap.detail === 0) return;
  const isSecond =
    last &&
    !last.button.isConnected &&
    tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < NEARBY_PX;
  if (isSecond) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    const button = (tap.target as Element).closest("button");
    last = button ? { tap, button } : undefined;
  }
}

document.addEventListener("click", dropSecondTap, true);
// Two taps with typing between them are no double tap, however quick.
document.addEventListener("input", () => {
  last = undefined;
});
