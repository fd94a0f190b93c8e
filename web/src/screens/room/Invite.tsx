import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import type { RoomInfo } from "../../protocol/types";
import { inviteText as text } from "../../text/room";
import { sharingText } from "../../text/roomSheets";
import styles from "./Invite.module.css";
import { RoomCode } from "./RoomCode";

const LONGEST_ON_ONE_LINE = 30;

interface Props {
  info: RoomInfo;
}

/** The address of another of the room's pages, as short as a browser will take it. */
export function shortAddress(joinUrl: string, path: string): string {
  return joinUrl.replace(/^https?:\/\//, "").replace(/\/j\/[^/]+$/, path);
}

/** Every way into the room: the QR code, the address and the code. */
export function Invite({
  info: { code, join_url: url, qr, local, share },
  locked,
  forCrowd,
  class: extra,
}: Props & { locked?: boolean; forCrowd?: boolean; class?: string }) {
  const isLong = url !== null && shortAddress(url, "/join").length > LONGEST_ON_ONE_LINE;
  return (
    <div class={classes(styles.invite, isLong && styles.longAddress, extra)}>
      {url && qr ? (
        <div class={styles.card}>
          <QrCode rows={qr} url={url} />
          <b>
            {locked && <Icon name="lock" />} {locked ? text.locked : text.scan}
          </b>
        </div>
      ) : (
        <div class={classes(styles.none, "panel")} role="alert">
          <Icon name="warning" />
          <b>{text.noAddress}</b>
          <p class="soft">{text.whyNoAddress}</p>
        </div>
      )}
      <div class={styles.ways}>
        {url && (
          <p class="soft">
            {locked ? text.comeBackAt : text.orGoTo}{" "}
            <b class={styles.address}>{shortAddress(url, "/join")}</b>
          </p>
        )}
        <RoomCode code={code} />
      </div>
      {(share || (url && local)) && (
        <p class={classes(styles.wifi, "soft")} role="status">
          <Icon name="wifi" /> {share ? sharingText[share.state] : text.sameWifi}
          {forCrowd && share?.state === "open" && `. ${sharingText.limit}`}
        </p>
      )}
    </div>
  );
}

const QUIET_ZONE = 4;

/** Draws the QR code that the server sends as rows of 0s and 1s. */
export function QrCode({ rows, url }: { rows: string[]; url: string }) {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === "1") path += `M${x} ${y}h1v1h-1z`;
  });
  const size = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class={styles.qrCode}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={text.qr(url)}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
