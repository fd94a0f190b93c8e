import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import type { Refused } from "../../protocol/types";
import { capital } from "../../text/cards";
import { common } from "../../text/common";
import { problemText } from "../../text/solo";

/** Asks the core once for each `question`. Until there is an answer, show `waiting`. */
export function useAnswer<Answer extends { type: string }>(
  ask: () => Promise<Answer | Refused>,
  question: string,
  ifRefused: string,
) {
  const [heard, setHeard] = useState<{ question: string; reply: Answer | Refused | null }>();
  const current = heard?.question === question ? heard : undefined;
  useEffect(() => {
    if (current) return;
    let wanted = true;
    ask()
      .catch(() => null)
      .then((reply) => wanted && setHeard({ question, reply }));
    return () => {
      wanted = false;
    };
  }, [question, current]);

  const home = <Button to="/">{common.home}</Button>;
  if (!current) return { waiting: <Message title={common.loading} busy /> };
  if (!current.reply) {
    return {
      waiting: (
        <Message {...problemText.unreachable}>
          <Button kind="primary" onClick={() => setHeard(undefined)}>
            {common.tryAgain}
          </Button>
          {home}
        </Message>
      ),
    };
  }
  if (current.reply.type !== "refused") return { answer: current.reply as Answer, waiting: null };
  const detail = capital((current.reply as Refused).message);
  return {
    isRefused: true,
    waiting: (
      <Message title={ifRefused} detail={detail}>
        {home}
      </Message>
    ),
  };
}
