import type { ComponentChildren } from "preact";
import { useStore } from "../../browser/store";
import { useTrueFor } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { SheetNotice } from "../../components/Sheet";
import { common } from "../../text/common";
import type { Room } from "./room";

const SLOW_MS = 1000;

interface Props extends Pick<Room, "connection" | "outage"> {
  children: ComponentChildren;
}

/**
 * Has every sheet say when the server is not answering, since a sheet covers the page's own notice.
 */
export function WaitingInSheets({ connection, outage, children }: Props) {
  const isWaiting = useStore(connection.isWaiting);
  const isSlow = useTrueFor(isWaiting, SLOW_MS);
  const words = isSlow || (isWaiting && outage) ? common.waiting : outage;
  return (
    <SheetNotice.Provider value={words && <Notice icon="wifi">{words}</Notice>}>
      {children}
    </SheetNotice.Provider>
  );
}
