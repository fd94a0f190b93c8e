import "./Notice.css";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  kind?: "info" | "error";
  icon?: IconName;
  /** A button that deals with it. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A sentence that stays for as long as it is true. For a passing one, call `toast`. */
export function Notice({ kind = "info", icon, action, children }: Props) {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={icon ?? (kind === "error" ? "warning" : "info")} />
      <div class="notice-words">{children}</div>
      {action}
    </div>
  );
}
