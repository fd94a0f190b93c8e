import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Sheet } from "../../components/Sheet";
import {
  allowsInstalling,
  installOffer,
  isAtGameNight,
  isInstalled,
  isTemporaryAddress,
  preparation,
  prepareOffline,
  readiness,
  release,
} from "../../offline/thisPage";
import { common } from "../../text/common";
import { offlineText as text } from "../../text/offline";
import styles from "./OfflineStatus.module.css";

/** The wait before the download starts. By then a guest on the way to a room has left this page. */
const LINGER_MS = 5000;

/** The home page's line about offline play. The home page is also where a new release takes over. */
export function OfflineStatus() {
  const [open, setOpen] = useState(false);
  const update = useStore(release.update);

  useEffect(() => {
    if (preparation.runtimeIsLocal || isInstalled()) return void prepareOffline();
    if (isAtGameNight() || !allowsInstalling) return;
    const timer = setTimeout(prepareOffline, LINGER_MS);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (update === "waiting") release.applyUpdate();
  }, [update]);

  return (
    <>
      <OfflineButton onClick={() => setOpen(true)} />
      {open && <OfflineSheet onClose={() => setOpen(false)} />}
    </>
  );
}

/** A button that says whether the device is ready to play offline. */
export function OfflineButton({ onClick }: { onClick: () => void }) {
  const state = useStore(readiness);
  return (
    <Button
      kind="quiet"
      class={classes(styles.status, state === "ready" && styles.ready)}
      icon={
        state === "ready" ? "check" : ["idle", "preparing"].includes(state) ? "download" : "info"
      }
      aria-haspopup="dialog"
      data-testid={state === "ready" ? "offline-ready" : "offline-status"}
      onClick={onClick}
    >
      {text.status[state]}
    </Button>
  );
}

/** Explains offline play, and offers to install the app. */
export function OfflineSheet({ onClose }: { onClose: () => void }) {
  const state = useStore(readiness);
  const install = useStore(installOffer);
  const canInstall = !isInstalled() && !["unsupported", "insecure", "no-storage"].includes(state);

  useEffect(() => {
    if (allowsInstalling) prepareOffline();
  }, []);

  return (
    <Sheet title={text.title} onClose={onClose}>
      <div class={classes("panel", styles.state)} role="status">
        <b>{text.status[state]}</b>
        <p class="soft">{isTemporaryAddress ? text.temporaryAddress : text.explanation[state]}</p>
      </div>
      {state === "failed" && <Button onClick={() => preparation.retry()}>{common.tryAgain}</Button>}
      {canInstall && !install && <p>{text.howToInstall}</p>}
      {canInstall && install && (
        <Button kind="primary" large icon="download" onClick={install}>
          {text.install}
        </Button>
      )}
    </Sheet>
  );
}
