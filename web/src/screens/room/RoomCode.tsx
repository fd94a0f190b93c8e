import { inviteText as text } from "../../text/room";
import styles from "./RoomCode.module.css";

/** The code, dealt as cards. A longer code has smaller ones, to take the same space. */
export function RoomCode({ code }: { code: string }) {
  return (
    <div
      class={styles.code}
      translate={false}
      data-room-code={code}
      role="img"
      aria-label={text.code(code)}
    >
      {code.split("").map((letter, index) => (
        <span key={index} style={{ fontSize: `${4 / code.length}em` }}>
          {letter}
        </span>
      ))}
    </div>
  );
}
