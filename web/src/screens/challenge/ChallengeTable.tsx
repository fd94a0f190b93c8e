import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { toast } from "../../components/Toast";
import { ChallengeSlot } from "../../device/challengeSlot";
import type { SoloGame } from "../../device/gameStore";
import { setup, tempo } from "../../device/preferences";
import { SoloSession } from "../../device/soloSession";
import { practice, storagePermission } from "../../device/thisDevice";
import { askSolo } from "../../offline/core";
import { HandScreen } from "../../table/HandScreen";
import { challengeText as text } from "../../text/challenge";
import { common } from "../../text/common";
import { problemText } from "../../text/solo";
import { OpenHandSheet } from "../solo/OpenHandSheet";
import { ProblemNotice } from "../solo/ProblemNotice";
import { usePlaying } from "../solo/playing";

interface Props {
  /** What the device knows the challenge by. */
  name: string;
  cards: { day: string } | { link: string };
  onLeave: () => void;
}

/** Plays one challenge, which is saved apart from the solo game. */
export function ChallengeTable({ name, cards, onLeave }: Props) {
  const [session] = useState(
    () =>
      new SoloSession({
        store: new ChallengeSlot(name, practice, Date.now),
        ask: (request) =>
          askSolo(
            request.type === "start" ? { type: "take_up", ...cards, tempo: tempo() } : request,
          ),
        preferences: { setup, tempo, resetOptions: () => {} },
        tell: toast,
        pause: (delay) => new Promise((resolve) => setTimeout(resolve, delay)),
        now: Date.now,
      }),
  );
  const { game, unreachable, tooNew } = useStore(session.shown);
  useLayoutEffect(() => {
    session.open({ evenIfOver: true });
    storagePermission.ask();
  }, []);

  if (game) return <Table session={session} game={game} onLeave={onLeave} />;
  const back = <Button onClick={onLeave}>{common.back}</Button>;
  if (tooNew)
    return (
      <Message title={text.notOpened} detail={tooNew}>
        {back}
      </Message>
    );
  if (unreachable) return <Message {...problemText.unreachable}>{back}</Message>;
  return <Message title={common.loading} busy />;
}

function Table({
  session,
  game,
  onLeave,
}: {
  session: SoloSession;
  game: SoloGame;
  onLeave: () => void;
}) {
  const { view, save, last_hand } = game.state;
  const [showingCards, showCards] = useState(false);
  const playing = usePlaying(session, game, () => showCards(true));
  return (
    <HandScreen
      view={view}
      onAction={(action, step) => session.act(action, step)}
      {...playing}
      banner={<ProblemNotice session={session} />}
      menu={() => (
        <Button icon="back" onClick={onLeave}>
          {text.leave}
        </Button>
      )}
      gameOverActions={
        <Button kind="primary" large data-testid="continue" onClick={onLeave}>
          {text.seeResult}
        </Button>
      }
    >
      {showingCards && last_hand && (
        <OpenHandSheet
          hand={last_hand}
          view={view}
          setup={save.setup}
          onClose={() => showCards(false)}
        />
      )}
    </HandScreen>
  );
}
