import type { ComponentChildren } from "preact";
import styles from "./Button.module.css";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { Link } from "./Link";

type Kind = "primary" | "plain" | "quiet";

interface Props {
  /** At most one primary button a screen. */
  kind?: Kind;
  large?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link to one of the app's paths. */
  to?: string;
  /** The link is the way back. */
  back?: boolean;
  onClick?: (event: MouseEvent) => void;
  type?: "button" | "submit";
  /** The id of the form that it submits, if it is outside that form. */
  form?: string;
  disabled?: boolean;
  class?: string;
  children?: ComponentChildren;
  [attribute: `data-${string}` | `aria-${string}`]: unknown;
}

/** The classes of a button, for a control that lays out its own contents. */
export const buttonLook = (kind: Kind) => classes(styles.button, styles[kind]);

/** A button, or with `to` a link that looks like one. */
export function Button(props: Props) {
  const { kind = "plain", large, icon, label, to, back, type, children, ...rest } = props;
  const shared = {
    "aria-label": label,
    title: label,
    ...rest,
    class: classes(buttonLook(kind), large && styles.large, !children && styles.round, props.class),
    children: [
      icon && <Icon key="icon" name={icon} />,
      children && <span key="words">{children}</span>,
    ],
  };
  if (to) return <Link to={to} back={back} {...shared} />;
  return <button type={type ?? "button"} {...shared} />;
}
