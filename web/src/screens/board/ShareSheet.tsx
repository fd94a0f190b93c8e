import { useEffect, useRef, useState } from "preact/hooks";
import { href } from "../../browser/router";
import { saveFile } from "../../browser/sharing";
import { Button } from "../../components/Button";
import { ShareButton } from "../../components/ShareButton";
import { Sheet } from "../../components/Sheet";
import { toast } from "../../components/Toast";
import { Toggle } from "../../components/Toggle";
import type { BoardReply, BoardTable } from "../../protocol/types";
import { shareBoardText as text } from "../../text/board";
import { drawPicture } from "./picture";
import styles from "./ShareSheet.module.css";
import type { Answer } from "./useAnswer";

interface Props {
  board: BoardReply;
  table: BoardTable;
  answer: Answer;
  /** Whether the answer is hidden on the board, and so at first here too. */
  hidden: boolean;
  onClose: () => void;
}

/** Offers the position as a link and as a picture, with the answer shown or hidden. */
export function ShareSheet({ board, table, answer, onClose, ...props }: Props) {
  const [hidden, setHidden] = useState(props.hidden);
  const canvas = useRef<HTMLCanvasElement>(null);
  const reply = hidden ? null : answer.reply;
  const url = `${location.origin}${href("/analyse")}?${board.links[hidden ? 1 : 0]}`;

  useEffect(() => {
    document.fonts.ready.then(() => canvas.current && drawPicture(canvas.current, table, reply));
  }, [table, reply]);

  const save = () =>
    canvas.current?.toBlob((png) => (png ? saveFile(text.file, png) : toast(text.notSaved)));
  const cards = table.held.map(({ card }) => card);
  const buttons = (
    <div class={styles.buttons}>
      <ShareButton url={url} words={text.invitation} />
      <Button icon="download" onClick={save}>
        {text.save}
      </Button>
    </div>
  );
  return (
    <Sheet title={text.title} onClose={onClose} footer={buttons}>
      <Toggle label={text.hide} hint={text.hideHint} checked={hidden} onChange={setHidden} />
      <div role="img" aria-label={text.described(cards, table.view.upcard, reply?.label)}>
        <canvas class={styles.picture} ref={canvas} />
      </div>
      <p class={styles.link} data-testid="link" translate={false}>
        {url}
      </p>
    </Sheet>
  );
}
