import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Visit } from "../../browser/navigation";
import { navigate, router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { consult } from "../../coach/consult";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import { useArrowKeys } from "../../components/focus";
import { useMedia, useTitle } from "../../components/hooks";
import { lazy } from "../../components/lazy";
import { Message } from "../../components/Message";
import { Notice } from "../../components/Notice";
import { OptionsEditor } from "../../components/OptionsEditor";
import { Sheet } from "../../components/Sheet";
import { setup } from "../../device/preferences";
import { Refusal } from "../../offline/askServer";
import type { BoardPosition, BoardReply, BoardRequest, RecordedStep } from "../../protocol/types";
import { boardText as text } from "../../text/board";
import { common } from "../../text/common";
import { AnswerPanel } from "./AnswerPanel";
import styles from "./Board.module.css";
import { BoardDock, BoardFelt } from "./BoardTable";
import { Deal } from "./Deal";
import { Picker } from "./Deck";
import { BoardSession } from "./session";
import { firstEmpty, type Slot, withCard } from "./slots";
import { useAnswer } from "./useAnswer";

const PlayOut = lazy(async () => (await import("./PlayOut")).PlayOut);
const ShareSheet = lazy(async () => (await import("./ShareSheet")).ShareSheet);

const PATH = "/analyse";
const NEW_HAND = { hand: [], upcard: null, moves: null };
/** With this much room, the table and the answer are shown side by side. */
const ROOMY = "(min-width: 56rem) and (min-height: 36rem)";
const NEVER = new AbortController().signal;

/** The analysis board, which begins again at each visit. */
export default function BoardRoute() {
  const visit = useStore(router.visit);
  return <Opened key={visit.number} visit={visit} />;
}

/** What a visit puts on the board: its link, a step of a review, or nothing but the device's rules. */
function firstRequest({ query, state }: Visit): BoardRequest {
  if (/[?&](hand|v)=/.test(query)) return { type: "board", link: query };
  if (state.recorded) return { type: "board", recorded: state.recorded as RecordedStep };
  const blank = { seat: 1 as const, score: [0, 0], hands_left: null, timid: false };
  return { type: "board", position: { ...NEW_HAND, ...blank, rules: setup().options } };
}

function Opened({ visit }: { visit: Visit }) {
  useTitle(text.title);
  const [session] = useState(() => new BoardSession((request) => consult(request, NEVER)));
  const { board, position, failure } = useStore(session.shown);
  useLayoutEffect(() => void session.open(firstRequest(visit)), []);
  const leave = () => router.backTo(visit.from ?? "/");
  const recorded = visit.state.recorded as RecordedStep | undefined;

  if (board && position) {
    if (!visit.state.playing) return <Board {...{ session, board, position, recorded, leave }} />;
    const back = () => router.backTo(PATH + visit.query);
    return <PlayOut position={position} recorded={recorded} onLeave={back} />;
  }
  if (!failure) return <Message title={common.loading} busy />;
  return (
    <Message
      {...common.unreachable}
      {...(failure instanceof Refusal && { detail: failure.message })}
    >
      <Button kind="primary" onClick={() => session.retry()}>
        {common.tryAgain}
      </Button>
      <Button onClick={leave}>{common.back}</Button>
    </Message>
  );
}

interface Props {
  session: BoardSession;
  board: BoardReply;
  position: BoardPosition;
  recorded?: RecordedStep;
  leave: () => void;
}

function Board({ session, board, position, recorded, leave }: Props) {
  useArrowKeys();
  const roomy = useMedia(ROOMY);
  const { settled } = useStore(session.shown);
  const answer = useAnswer(board);
  const [view, setView] = useState<"answer" | "table">("answer");
  const [changing, setChanging] = useState<Slot | null>(null);
  const [sheet, setSheet] = useState<"rules" | "share" | null>(null);
  const [hidden, setHidden] = useState(board.hidden);
  const close = () => setSheet(null);

  const link = board.links[hidden ? 1 : 0];
  const address = link ? `${PATH}?${link}` : PATH;
  useEffect(() => router.readdress(address), [address]);

  const slot = changing ?? firstEmpty(position, board.hand_size);
  const { table } = board;
  const showing =
    slot !== null ? "picker" : table && (roomy || view === "table") ? "table" : "answer";
  const pick = (card: string) => {
    if (slot !== null) session.edit(withCard(position, slot, card));
    setChanging(null);
    setView("answer");
  };
  const newHand = () => {
    session.edit(NEW_HAND);
    setHidden(false);
  };
  const hint = hidden ? null : answer.reply;
  const views = [
    { value: "answer" as const, label: text.answerView },
    { value: "table" as const, label: text.tableView },
  ];
  const hasViews = !roomy && table && slot === null;

  return (
    <main
      class={styles.board}
      data-showing={showing}
      data-roomy={roomy || undefined}
      data-loading={!settled && !session.shown.value.failure ? "" : undefined}
    >
      <header class={styles.header}>
        <Button icon="back" label={common.back} onClick={leave} />
        <h1 class={hasViews ? "unseen" : undefined}>{text.title}</h1>
        {hasViews && (
          <Choice label={text.views} hideLabel value={view} choices={views} onChange={setView} />
        )}
        <Button
          icon="settings"
          label={text.rules}
          aria-haspopup="dialog"
          onClick={() => setSheet("rules")}
        />
        {table && slot === null && (
          <Button
            icon="share"
            label={text.share}
            aria-haspopup="dialog"
            onClick={() => setSheet("share")}
          />
        )}
      </header>
      <div class={styles.problem}>
        <Problem session={session} />
      </div>
      {(roomy || showing !== "table") && (
        <Deal
          {...{ session, board, position, slot }}
          onSlot={(one) => setChanging(one === changing ? null : one)}
        />
      )}
      {slot !== null && (
        <Picker
          {...{ board, position, slot, roomy }}
          onPick={pick}
          onCancel={changing === null ? undefined : () => setChanging(null)}
        />
      )}
      {(roomy || showing === "answer") && (
        <AnswerPanel
          {...{ session, board, position, answer, hidden }}
          onReveal={() => setHidden(false)}
          onTable={roomy ? undefined : () => setView("table")}
          onPlayOut={() => navigate(address, { state: { recorded, playing: true } })}
          onNewHand={newHand}
        />
      )}
      {showing === "table" && table && (
        <>
          <BoardFelt session={session} board={board} table={table} />
          <BoardDock session={session} board={board} table={table} hint={hint} />
        </>
      )}
      {sheet === "rules" && (
        <Sheet
          title={text.rules}
          onClose={close}
          footer={
            <Button kind="primary" onClick={close}>
              {text.done}
            </Button>
          }
        >
          <OptionsEditor
            options={{ ...board.options, ...position.rules }}
            onChange={(rules) => session.edit({ rules })}
          />
        </Sheet>
      )}
      {sheet === "share" && table && (
        <ShareSheet board={board} table={table} answer={answer} hidden={hidden} onClose={close} />
      )}
    </main>
  );
}

/** What was wrong with the last change, or that it could not be checked. */
function Problem({ session }: { session: BoardSession }) {
  const { board, failure, settled, canUndo } = useStore(session.shown);
  const undo = canUndo && <Button onClick={() => session.undo()}>{text.undo}</Button>;
  const retry = <Button onClick={() => session.retry()}>{common.tryAgain}</Button>;
  const refused = failure instanceof Refusal;
  const words = failure ? (refused ? failure.message : text.failed) : settled && board?.problem;
  if (!words) return null;
  return (
    <Notice kind="error" action={failure && !refused ? retry : undo}>
      <Words>{words}</Words>
    </Notice>
  );
}
