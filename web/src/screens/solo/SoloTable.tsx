import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { HintButton, HintPanel } from "../../coach/HintButton";
import { openReview } from "../../coach/openReview";
import { useHint } from "../../coach/useHint";
import { Button } from "../../components/Button";
import { toast } from "../../components/Toast";
import type { SoloGame } from "../../device/gameStore";
import { canUndo } from "../../device/soloSession";
import { storagePermission } from "../../device/thisDevice";
import { applyUpdate, checkForUpdate } from "../../offline/thisPage";
import type { SoloSetup } from "../../protocol/types";
import { HandScreen } from "../../table/HandScreen";
import { soloText as text } from "../../text/solo";
import { OfflineSheet } from "../install/OfflineStatus";
import { NewGameSheet } from "./NewGameSheet";
import { OpenHandSheet } from "./OpenHandSheet";
import { ProblemNotice } from "./ProblemNotice";
import { usePlaying } from "./playing";
import { ReadyMark } from "./ReadyMark";
import { SoloMenu, type SoloSheet } from "./SoloMenu";
import { session } from "./session";

/** The solo game's table, with its hints, undo and sheets. */
export function SoloTable({ game, offerNewGame }: { game: SoloGame; offerNewGame: boolean }) {
  const { view, save, summary, last_hand } = game.state;
  const { busy, unreachable } = useStore(session.shown);
  const [sheet, setSheet] = useState<SoloSheet | null>(offerNewGame ? "newGame" : null);
  const close = () => setSheet(null);

  const playing = usePlaying(session, game, () => setSheet("openHand"));

  useEffect(() => {
    if (summary) checkForUpdate();
  }, [summary]);

  const noteAssistance = (given: boolean) => {
    if (given && !save.assisted) toast(text.nowAssisted);
  };
  const hint = useHint(view.you.position, () => {
    if (!save.assisted) session.command("assist").then(noteAssistance);
  });
  const act = (action: string, tappedAt: number) => {
    storagePermission.ask();
    return session.act(action, tappedAt);
  };

  const [dealing, setDealing] = useState(false);
  const deal = async (setup: SoloSetup) => {
    close();
    setDealing(true);
    await session.newGame(setup);
    setDealing(false);
    applyUpdate();
  };

  return (
    <HandScreen
      key={game.id}
      view={view}
      onAction={act}
      hint={hint.action}
      {...playing}
      status={<ReadyMark />}
      banner={
        <>
          <ProblemNotice session={session} />
          <HintPanel hint={hint} />
        </>
      }
      toolbar={
        <>
          <Button
            icon="undo"
            label={text.undo}
            disabled={!canUndo(game.state) || unreachable}
            aria-busy={busy}
            data-repeats
            onClick={() => session.shortcut("undo").then(noteAssistance)}
          />
          <HintButton hint={hint} />
        </>
      }
      gameOverActions={
        summary && (
          <>
            <Button
              kind="primary"
              large
              icon="again"
              data-testid="rematch"
              disabled={dealing}
              onClick={() => deal(save.setup)}
            >
              {text.rematch}
            </Button>
            <Button
              icon="graph"
              onClick={() =>
                openReview({
                  egn: summary.egn,
                  seat: summary.seat,
                  own: { id: game.id, opponents: summary.opponents, partner: summary.partner },
                  backTo: "/solo?ended",
                })
              }
            >
              {text.review}
            </Button>
            <Button icon="settings" onClick={() => setSheet("newGame")}>
              {text.newGame}
            </Button>
          </>
        )
      }
      menu={(closeMenu) => (
        <SoloMenu
          state={game.state}
          onOpen={(name) => {
            closeMenu();
            setSheet(name);
          }}
        />
      )}
    >
      {sheet === "newGame" && <NewGameSheet state={game.state} onDeal={deal} onClose={close} />}
      {sheet === "offline" && <OfflineSheet onClose={close} />}
      {sheet === "openHand" && last_hand && (
        <OpenHandSheet hand={last_hand} view={view} setup={save.setup} onClose={close} />
      )}
    </HandScreen>
  );
}
