import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openReview } from "../../coach/openReview";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Notice } from "../../components/Notice";
import { Sheet } from "../../components/Sheet";
import { useDraft } from "../../components/useDraft";
import { libraryText as text } from "../../text/review";
import { LARGE_MATCH_BYTES, MAX_EGN_BYTES, MAX_MATCH_BYTES } from "./egnFiles";
import styles from "./Library.module.css";
import { isMatch } from "./largeMatch";

/** Opens a record that is chosen, or dropped or pasted anywhere on the page. */
export function Importer() {
  const [problem, setProblem] = useState("");
  const [pasting, setPasting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  const open = async (record: Blob | string) => {
    setPasting(false);
    try {
      const file = new Blob([record]);
      if (file.size > LARGE_MATCH_BYTES && (await isMatch(file))) {
        if (file.size > MAX_MATCH_BYTES) return setProblem(text.matchTooLarge);
        return openReview({ egn: file, backTo: "/review" });
      }
      if (file.size > MAX_EGN_BYTES) return setProblem(text.tooLarge);
      const egn = typeof record === "string" ? record : await new Response(file).arrayBuffer();
      openReview({ egn, backTo: "/review" });
    } catch {
      setProblem(text.unreadable);
    }
  };
  const dragging = useDropAndPaste(open);

  return (
    <section class={styles.column}>
      <h2>{text.open}</h2>
      {problem && <Notice kind="error">{problem}</Notice>}
      <div class={classes(styles.box, styles.drop, dragging && styles.dragging)}>
        <Icon name="upload" class={styles.emblem} />
        <h3 class={styles.dropWords}>{text.drop}</h3>
        <p class="soft">{text.openDetail}</p>
        <div class={styles.buttons}>
          <Button onClick={() => picker.current?.click()}>{text.choose}</Button>
          <Button onClick={() => setPasting(true)}>{text.paste}</Button>
        </div>
        {/* It has no `accept`, because iOS then greys out files of a type that it does not know. */}
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) open(input.files[0]);
            input.value = "";
          }}
        />
      </div>
      {pasting && <PasteSheet onOpen={open} onClose={() => setPasting(false)} />}
    </section>
  );
}

function PasteSheet({
  onOpen,
  onClose,
}: {
  onOpen: (record: string) => void;
  onClose: () => void;
}) {
  // It outlasts Open, so that a record which is refused can be mended.
  const [record, setRecord] = useDraft("record", "");
  return (
    <Sheet
      title={text.pasteTitle}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!record.trim()} onClick={() => onOpen(record)}>
          {text.openPasted}
        </Button>
      }
    >
      <textarea
        class={styles.text}
        aria-label={text.pasteLabel}
        placeholder={text.pasteLabel}
        spellcheck={false}
        value={record}
        onInput={(event) => setRecord(event.currentTarget.value)}
      />
    </Sheet>
  );
}

/** Returns whether something is being dragged over the page. */
function useDropAndPaste(open: (record: Blob | string) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      event.preventDefault();
      setDragging(false);
      const record = data?.files[0] ?? data?.getData("text/plain");
      if (record) open(record);
    };
    const onDrag = (event: DragEvent) => {
      event.preventDefault();
      setDragging(event.type === "dragover");
    };
    const onDrop = (event: DragEvent) => take(event, event.dataTransfer);
    const onPaste = (event: ClipboardEvent) => take(event, event.clipboardData);
    addEventListener("dragover", onDrag);
    addEventListener("dragleave", onDrag);
    addEventListener("drop", onDrop);
    document.addEventListener("paste", onPaste);
    return () => {
      removeEventListener("dragover", onDrag);
      removeEventListener("dragleave", onDrag);
      removeEventListener("drop", onDrop);
      document.removeEventListener("paste", onPaste);
    };
  }, [open]);
  return dragging;
}
