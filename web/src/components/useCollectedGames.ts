import { useEffect } from "preact/hooks";
import { storedForm } from "../browser/persisted";
import { isStaticSite } from "../browser/router";

/**
 * Brings games from rooms into the history: now, whenever the page wakes, and whenever `news`
 * changes. Nothing is downloaded while `news` is false, or by a browser that has no token, unless
 * `byCookie` says to try the one that the server's cookie may give back.
 */
export function useCollectedGames(news: unknown = true, { byCookie = false } = {}): void {
  useEffect(() => {
    if (!news || isStaticSite) return;
    const collect = () => {
      const mayHaveGames = byCookie || storedForm("tokens") || storedForm("token");
      if (document.hidden || !mayHaveGames) return;
      import("../device/collectGames").then(
        ({ collectGames }) => collectGames(),
        () => {},
      );
    };
    const listen = (method: "addEventListener" | "removeEventListener") => {
      document[method]("visibilitychange", collect);
      window[method]("online", collect);
    };
    collect();
    listen("addEventListener");
    return () => listen("removeEventListener");
  }, [news]);
}
