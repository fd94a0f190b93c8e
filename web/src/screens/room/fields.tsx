/** The parts of the forms for joining a room. */
import { persisted } from "../../browser/persisted";
import { TextField } from "../../components/TextField";
import { joinText as text } from "../../text/room";
import { wordInLink } from "../../transport/links";
import styles from "./fields.module.css";

export const lastName = persisted("name", 1, (found) => (typeof found === "string" ? found : ""));

interface Props {
  value: string;
  onChange: (value: string) => void;
  hint?: string;
  error?: string;
  autofocus?: boolean;
}

export function NameField(props: Props) {
  // The table judges a name's length. This only keeps a pasted essay off the wire.
  return (
    <TextField
      label={text.name}
      data-testid="name"
      maxLength={100}
      autocomplete="nickname"
      autocapitalize="words"
      enterkeyhint="go"
      spellcheck={false}
      {...props}
    />
  );
}

interface CodeProps extends Props {
  /** It is given all that was typed or pasted, though the field shows only a link's code. */
  onChange: (typed: string) => void;
}

export function CodeField({ value, ...props }: CodeProps) {
  // Only a pasted link is rewritten: changing text as it is typed upsets a phone's keyboard.
  const shown = wordInLink(value) ?? value;
  return (
    <TextField
      label={text.code}
      class={styles.codeField}
      data-testid="code"
      autofocus
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      value={shown}
      {...props}
    />
  );
}
