import { canShare, shareLink } from "../browser/sharing";
import { shareText as text } from "../text/common";
import { Button } from "./Button";
import { toast } from "./Toast";

/** A button that shares a link, or copies it where the device cannot share. */
export function ShareButton({ url, words }: { url: string; words: string }) {
  const share = () => {
    const done = shareLink(url, words);
    if (!canShare) toast(done ? text.copied : text.notCopied(url));
  };
  return (
    <Button icon="share" onClick={share}>
      {canShare ? text.share : text.copy}
    </Button>
  );
}
