import { useEffect, useState } from "preact/hooks";
import { consult } from "../../coach/consult";
import type { BoardReply, CoachHintReply } from "../../protocol/types";

/** The coach's answer for the position on the board. */
export interface Answer {
  /** What the position is known by, or null if it has no answer. */
  question: string | null;
  /** The best action, and soon afterwards the ranking too. */
  reply: CoachHintReply | null;
  failed: boolean;
  /** Shows a reply that has been thought about for longer. */
  show: (reply: CoachHintReply) => void;
  retry: () => void;
}

interface Heard {
  question: string | null;
  reply?: CoachHintReply;
}

export function useAnswer(board: BoardReply | null): Answer {
  const question = (board?.table && !board.table.unanswered && board.links[0]) || null;
  const [heard, setHeard] = useState<Heard>();
  const [tries, setTries] = useState(0);
  const show = (reply: CoachHintReply) => setHeard({ question, reply });

  useEffect(() => {
    if (!board?.table || !question) return;
    const { position, table } = board;
    const stop = new AbortController();
    const ask = async () => {
      for (const full of table.quick ? [false, true] : [true]) {
        show(await consult({ type: "ask", position, full }, stop.signal));
      }
    };
    ask().catch(() => stop.signal.aborted || setHeard({ question }));
    return () => stop.abort();
  }, [question, tries]);

  const current = question && heard?.question === question ? heard : undefined;
  const retry = () => {
    setHeard(undefined);
    setTries(tries + 1);
  };
  return {
    question,
    reply: current?.reply ?? null,
    failed: !!current && !current.reply,
    show,
    retry,
  };
}
