import type { ComponentChildren } from "preact";
import { Button } from "../components/Button";
import { classes } from "../components/classes";
import { lazy } from "../components/lazy";
import { SuitIcon } from "../components/SuitIcon";
import type { BidView } from "../protocol/types";
import { aloneIn, bidWords, tableText as text } from "../text/table";
import styles from "./Bids.module.css";
import { HintMark } from "./HintMark";
import type { Move } from "./useMove";

const Swaps = lazy(async () => (await import("./Swaps")).Swaps);

interface Props {
  bids: BidView[];
  move: Move;
  hint?: string | null;
  /** What a screen reader calls them, if they are not the viewer's own. */
  label?: string;
}

/**
 * The buttons for the legal bids, with Pass on the left and Go alone on the right. A single call
 * stands between them, and a choice of calls has a row of its own above.
 */
export function Bids({ bids, move, hint, label: name = text.yourBid }: Props) {
  const passes = bids.filter((bid) => bid.kind === "pass");
  const swaps = bids.filter((bid) => bid.kind === "swap");
  const calls = bids.filter((bid) => ![...passes, ...swaps].includes(bid) && !bid.alone);
  const loners = bids.filter((bid) => bid.alone);
  const singledOut = move.lifted ?? bids.find(({ action }) => action === hint)?.action;

  const button = (bid: BidView, look: string | undefined, label: ComponentChildren) => {
    const { action, alone, suit } = bid;
    return (
      <Button
        key={action}
        kind={(singledOut ? action === singledOut : calls.includes(bid)) ? "primary" : "plain"}
        class={classes(
          styles.bid,
          look,
          action === hint && styles.hinted,
          move.sent && move.sent !== action && styles.notChosen,
        )}
        data-action={move.open ? action : undefined}
        aria-label={alone && suit ? aloneIn(suit) : undefined}
        aria-pressed={alone ? action === move.lifted : undefined}
        onClick={() => move.tap(action, alone)}
      >
        {label}
        {action === hint && <HintMark class={styles.hintMark} />}
      </Button>
    );
  };
  const pip = ({ kind, suit }: BidView) =>
    kind === "call" && suit && <SuitIcon suit={suit} disc decorative />;
  const alone = ({ kind }: BidView) => (kind === "defend" ? text.loneDefence : text.goAlone);
  const callButtons = calls.map((bid) => button(bid, styles.call, [pip(bid), bidWords(bid)]));

  return (
    <fieldset class={styles.bids} aria-label={name}>
      {swaps.length > 0 && <Swaps swaps={swaps} move={move} hint={hint} />}
      {calls.length > 1 && <div class={classes(styles.row, styles.suits)}>{callButtons}</div>}
      <div class={styles.row} data-fit="across">
        {passes.map((bid) => button(bid, styles.pass, bidWords(bid)))}
        {calls.length === 1 && callButtons}
        {loners.length > 1 && (
          <span class={styles.aloneIn} aria-hidden="true">
            {text.goAlone}
          </span>
        )}
        {calls.length === 0 && loners.length === 1 && <span class={styles.call} />}
        {loners.map((bid) =>
          loners.length > 1
            ? button(bid, styles.aloneSuit, pip(bid))
            : button(
                bid,
                styles.alone,
                bid.action === move.lifted ? text.confirmAlone : alone(bid),
              ),
        )}
      </div>
    </fieldset>
  );
}
