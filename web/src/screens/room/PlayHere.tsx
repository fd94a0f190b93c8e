import { setResumable } from "../../browser/resumable";
import { navigate } from "../../browser/router";
import { Button } from "../../components/Button";
import { useMedia } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { lobbyText as text } from "../../text/room";
import { hostedHere, type Room, type RoomProps } from "./room";

const PHONE_SIZED = "(max-width: 599px), (max-height: 499px)";

/** Turns this big screen into a player's own. */
export function playHere({ info, table }: Room): void {
  setResumable({ bigScreenCode: "" });
  if (table.phase === "lobby") hostedHere.add(info.code);
  navigate(`/j/${info.code}`, { replace: true });
}

/**
 * Offers a seat to a host whose phone is the big screen, and whose friends started without them.
 */
export function PlayOnThisPhone({ room }: RoomProps) {
  const play = <Button onClick={() => playHere(room)}>{text.playOnPhone}</Button>;
  return (
    <Notice icon="tv" action={play}>
      {text.isBigScreen}
    </Notice>
  );
}

export const useIsPhoneSized = () => useMedia(PHONE_SIZED);
