import type { ComponentChildren } from "preact";
import { useStore } from "../../browser/store";
import { Notice } from "../../components/Notice";
import { SheetNotice } from "../../components/Sheet";
import { common } from "../../text/common";
import type { Room } from "./room";
import { useLasting } from "./useLasting";

const SLOW_MS = 1000;

interface Props extends Pick<Room, "connection" | "outage"> {
  children: ComponentChildren;
}

/** A sheet covers the page's own notice, so each says when the server is not answering. */
export function WaitingInSheets({ connection, outage, children }: Props) {
  const isWaiting = useStore(connection.isWaiting);
  const isSlow = useLasting(isWaiting, SLOW_MS);
  const words = isSlow || (isWaiting && outage) ? common.waiting : outage;
  return (
    <SheetNotice.Provider value={words && <Notice icon="wifi">{words}</Notice>}>
      {children}
    </SheetNotice.Provider>
  );
}
