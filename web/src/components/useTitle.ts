import { useEffect } from "preact/hooks";
import { common } from "../text/common";

/** Names the browser's tab while a screen is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = common.pageTitle(title);
    return () => {
      document.title = common.appName;
    };
  }, [title]);
}
