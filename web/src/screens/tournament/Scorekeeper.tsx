import { useEffect, useState } from "preact/hooks";
import { router } from "../../browser/router";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Message } from "../../components/Message";
import { NightKeeper } from "../../device/nightKeeper";
import { nights, persistence } from "../../device/thisDevice";
import { askScorekeeper } from "../../offline/core";
import type { Paper } from "../../protocol/types";
import { common } from "../../text/common";
import { scorekeeperText as text } from "../../text/hall";
import { OfflineButton, OfflineSheet } from "../install/OfflineStatus";
import { useWakeLock } from "../room/useWakeLock";
import { HallScreen } from "./HallScreen";
import type { Keeper } from "./hall";

/** A night with real cards that this device runs alone. */
export default function Scorekeeper() {
  const id = Number(new URLSearchParams(useStore(router.visit).query).get("night"));
  return <Night key={id} id={id || 0} />;
}

function Night({ id }: { id: number }) {
  const [night] = useState(() => new NightKeeper(id, nights, askScorekeeper));
  const [failure, setFailure] = useState("");
  const [offlineOpen, setOfflineOpen] = useState(false);
  const view = useStore(night.view);
  useWakeLock();

  useEffect(() => {
    if (failure) return;
    const look = () =>
      night.run().then((reply) => reply.type === "refused" && setFailure(reply.message));
    look();
    persistence.ask();
    // Another tab may have added a score meanwhile.
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, [failure]);

  if (!view && !failure) return <Message title={common.loading} busy />;
  if (!view) {
    return (
      <Message title={text.failed} detail={failure}>
        <Button kind="primary" onClick={() => setFailure("")}>
          {common.tryAgain}
        </Button>
        <Button to="/tournament">{text.setUp}</Button>
      </Message>
    );
  }
  const keeper: Keeper = {
    ask: (command) => night.run({ command }),
    async paper(kind) {
      const reply = await night.run({ paper: kind });
      return reply.type === "refused" ? reply : (reply.paper as Paper);
    },
  };
  return (
    <>
      <HallScreen
        view={view}
        keeper={keeper}
        aside={<OfflineButton onClick={() => setOfflineOpen(true)} />}
      />
      {offlineOpen && <OfflineSheet onClose={() => setOfflineOpen(false)} />}
    </>
  );
}
