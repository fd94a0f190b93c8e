import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isStaticSite, router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { useTitle } from "../../components/hooks";
import { Message } from "../../components/Message";
import { onWriteByAnotherTab } from "../../device/thisDevice";
import { prepareOffline, readiness } from "../../offline/thisPage";
import { common } from "../../text/common";
import { soloText, problemText as text } from "../../text/solo";
import { SoloTable } from "./SoloTable";
import { session } from "./session";

/** `/solo` resumes or starts a game. `?new` offers a new one, and `?ended` shows the last one's end. */
export default function Solo() {
  useTitle(soloText.title);
  const [asked] = useState(router.visit.value.query);
  const [opened, setOpened] = useState(false);
  const { game, unreachable, tooNew } = useStore(session.shown);
  const offline = useStore(readiness);

  useLayoutEffect(() => {
    session.open({ evenIfOver: asked === "?ended" }).then(() => setOpened(true));
    const onReturn = () => document.hidden || session.catchUp();
    document.addEventListener("visibilitychange", onReturn);
    const stopListening = onWriteByAnotherTab(onReturn);
    return () => {
      document.removeEventListener("visibilitychange", onReturn);
      stopListening();
    };
  }, [asked]);

  const ended = Boolean(game?.state.summary);
  useEffect(() => {
    if (!opened) return;
    router.readdress(ended ? "/solo?ended" : "/solo");
    prepareOffline(); // Only now, so that starting Python does not slow the first drawing.
  }, [opened, ended]);

  if (opened && game) return <SoloTable game={game} offerNewGame={asked === "?new"} />;
  const home = <Button to="/">{common.home}</Button>;
  if (tooNew) {
    return (
      <Message title={text.newerSave} detail={tooNew}>
        {home}
        <Button onClick={() => session.newGame()}>{soloText.newGame}</Button>
      </Message>
    );
  }
  if (unreachable) {
    const hopeless = isStaticSite && navigator.onLine && offline === "unsupported";
    return <Message {...(hopeless ? text.cannotRun : text.unreachable)}>{home}</Message>;
  }
  const downloading = isStaticSite && offline !== "ready";
  return <Message {...(downloading ? text.preparing : { title: common.loading })} busy />;
}
