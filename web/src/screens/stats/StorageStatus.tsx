import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { copyStanding, syncState } from "../../device/copyStatus";
import { clearsUnvisitedSites } from "../../device/storagePermission";
import { storagePermission, syncCopy } from "../../device/thisDevice";
import { allowsInstalling, isInstalled } from "../../offline/thisPage";
import { backupText as text } from "../../text/backup";
import { OfflineSheet } from "../install/OfflineStatus";

/** How safe this browser's games are, and what would make them safer. */
export function StorageStatus() {
  const standing = useStore(copyStanding);
  const { isSyncing, problem } = useStore(syncState);
  useEffect(() => void syncCopy(), []);
  if (standing !== "on" && standing !== "lasting") return <OnThisDevice />;
  const isSafari = clearsUnvisitedSites(navigator.userAgent);
  const isSafe = standing === "lasting" && !problem;
  return (
    <>
      <p class="soft">
        {text.copied[standing]} {isSafari && isInstalled() && text.safari.installedWithCopy}{" "}
        {isSyncing && text.copied.fetching}
      </p>
      {problem && <Notice>{text.copyBehind(problem)}</Notice>}
      {!isSafe && isSafari && !isInstalled() && <OnThisDevice />}
    </>
  );
}

function OnThisDevice() {
  const [installing, setInstalling] = useState(false);
  const granted = useStore(storagePermission.granted);
  useEffect(() => storagePermission.check(), []);
  const isSafari = clearsUnvisitedSites(navigator.userAgent);

  if (!isSafari || isInstalled()) {
    return (
      <p class="soft">
        {granted ? text.kept : text.mayBeCleared} {isSafari && text.safari.installed}
      </p>
    );
  }
  return (
    <>
      <Notice>{text.safari.clears}</Notice>
      <p class="soft">{allowsInstalling ? text.safari.wayOut : text.safari.cannotInstall}</p>
      {allowsInstalling && (
        <Button icon="phone" onClick={() => setInstalling(true)}>
          {text.howToInstall}
        </Button>
      )}
      {installing && <OfflineSheet onClose={() => setInstalling(false)} />}
    </>
  );
}
