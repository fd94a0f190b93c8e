import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { clearsUnvisitedSites } from "../../device/storagePermission";
import { storagePermission } from "../../device/thisDevice";
import { allowsInstalling, isInstalled } from "../../offline/thisPage";
import { backupText as text } from "../../text/backup";
import { OfflineSheet } from "../install/OfflineStatus";

/** How safe this browser's games are, and what would make them safer. */
export function StorageStatus() {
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
