import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { HintButton, HintPanel } from "../../coach/HintButton";
import { useHint } from "../../coach/useHint";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { Notice } from "../../components/Notice";
import { sheetsOpen } from "../../components/Sheet";
import { toast } from "../../components/Toast";
import { tempo } from "../../device/preferences";
import { askToPlayOut } from "../../offline/core";
import type {
  BoardPosition,
  PlayedOut,
  PlayOnRequest,
  RecordedStep,
  SetUpRequest,
} from "../../protocol/types";
import { HandScreen } from "../../table/HandScreen";
import { boardText, playOutText as text } from "../../text/board";
import { common } from "../../text/common";

interface Props {
  position: BoardPosition;
  /** The step of a review that the board was opened at. */
  recorded?: RecordedStep;
  onLeave: () => void;
}

type Request = SetUpRequest | PlayOnRequest;

const after = ({ hand, trick_showing }: PlayedOut, action?: string): Request => ({
  type: "play_on",
  hand,
  trick_showing,
  action,
});

/** Plays the board's position out against the bots. It is kept nowhere, and counts for nothing. */
export function PlayOut({ position, recorded, onLeave }: Props) {
  const [states, setStates] = useState<PlayedOut[]>([]);
  const [failure, setFailure] = useState<{ words: string; request: Request }>();
  const asked = useRef<Request>();
  const state = states[states.length - 1];

  /** Shows the reply after `delay`, unless the player has gone back or on meanwhile. */
  async function send(request: Request, delay = 0): Promise<boolean> {
    asked.current = request;
    setFailure(undefined);
    const [reply] = await Promise.all([
      askToPlayOut({ ...request, tempo: tempo() }).catch(() => null),
      new Promise((resolve) => setTimeout(resolve, delay)),
    ]);
    if (asked.current !== request) return false;
    if (reply?.type !== "played_out") {
      setFailure({ words: reply?.message ?? boardText.failed, request });
      return false;
    }
    if (request.type === "set_up") toast(reply.real_cards ? text.real : text.likely);
    setStates((earlier) => (request.type === "set_up" ? [reply] : [...earlier, reply]));
    return true;
  }
  const goBackTo = (index: number) => {
    asked.current = undefined;
    setFailure(undefined);
    setStates(states.slice(0, index + 1));
  };

  useEffect(() => void send({ type: "set_up", position, recorded }), []);
  const isReading = useStore(sheetsOpen) > 0;
  useEffect(() => {
    if (!state || state.due_ms === null || isReading) return;
    const request = after(state);
    send(request, state.due_ms);
    return () => {
      if (asked.current === request) asked.current = undefined;
    };
  }, [state, isReading]);
  const hint = useHint(state?.view.you.position ?? null);

  const retry = failure && <Button onClick={() => send(failure.request)}>{common.tryAgain}</Button>;
  const leave = (
    <Button kind="primary" onClick={onLeave}>
      {text.back}
    </Button>
  );
  if (!state) {
    if (!failure) return <Message title={common.loading} busy />;
    return (
      <Message title={text.notDealt} detail={failure.words}>
        {retry}
        {leave}
      </Message>
    );
  }
  const lastTurn = states
    .slice(0, -1)
    .map(({ due_ms }) => due_ms)
    .lastIndexOf(null);
  return (
    <HandScreen
      view={state.view}
      onAction={(action) => send(after(state, action))}
      hint={hint.action}
      banner={
        <>
          {failure && (
            <Notice kind="error" action={retry}>
              {failure.words}
            </Notice>
          )}
          <HintPanel hint={hint} />
        </>
      }
      toolbar={
        <>
          <Button
            icon="undo"
            label={boardText.undo}
            disabled={lastTurn < 0}
            data-repeats
            onClick={() => goBackTo(lastTurn)}
          />
          <HintButton hint={hint} />
        </>
      }
      menu={() => leave}
      actions={
        state.view.table.phase === "hand-over" && (
          <>
            <Button onClick={() => goBackTo(0)}>{text.again}</Button>
            <Button onClick={() => send({ type: "set_up", position })}>{text.otherCards}</Button>
            {leave}
          </>
        )
      }
    />
  );
}
