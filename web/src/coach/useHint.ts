import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CoachHintReply, HintPosition } from "../protocol/types";

/** A hint for the position on the table. It closes by itself when the position changes. */
export interface Hint {
  /** There is a position to ask about: it is this player's turn, and hints are on. */
  available: boolean;
  open: boolean;
  /** The quick answer, and then the one with a ranking. */
  reply: CoachHintReply | null;
  /** The action to highlight in the hand. */
  action: string | null;
  failed: boolean;
  toggle: () => void;
  /** The position that is being asked about, as text. */
  question: string | undefined;
  /** Puts a deeper answer to it in place of `reply`. */
  improve: (reply: CoachHintReply) => void;
}

interface Asked {
  position: string;
  reply: CoachHintReply | null;
  failed: boolean;
}

/**
 * The state of the hint for a position. `onGiven` is called when a hint is first shown, and never
 * for one that fails or comes late.
 */
export function useHint(position: HintPosition | null, onGiven?: () => void): Hint {
  // Every update brings a new object, so a position is known by its text.
  const now = position && JSON.stringify(position);
  const [asked, setAsked] = useState<Asked | null>(null);
  const current = asked?.position === now ? asked : null;
  const question = current?.position;

  useEffect(() => {
    if (!question) return;
    const stop = new AbortController();
    const update = (changes: Partial<Asked>) => {
      if (!stop.signal.aborted) setAsked((before) => before && { ...before, ...changes });
    };
    import("./consult")
      .then(({ askForHint }) =>
        askForHint(JSON.parse(question), (reply) => update({ reply }), stop.signal),
      )
      .catch(() => update({ failed: true }));
    return () => {
      stop.abort();
      setAsked((before) => (before?.position === question ? null : before));
    };
  }, [question]);

  const given = Boolean(current?.reply);
  useLayoutEffect(() => {
    if (given) onGiven?.();
  }, [given]);

  return {
    available: now !== null,
    open: current !== null,
    reply: current?.reply ?? null,
    action: current?.reply?.action ?? null,
    failed: current?.failed ?? false,
    question,
    improve: (reply) =>
      setAsked((before) =>
        before && before.position === question ? { ...before, reply } : before,
      ),
    toggle: () => {
      if (current || !now) return setAsked(null);
      setAsked({ position: now, reply: null, failed: false });
    },
  };
}
