import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { currentPath, match, type ScreenProps } from "../browser/router";
import { useStore } from "../browser/store";
import { Button } from "../components/Button";
import { Message } from "../components/Message";
import { Toasts, toast } from "../components/Toast";
import { outdatedAt } from "../offline/askServer";
import { common } from "../text/common";
import { routes } from "./routes";

outdatedAt.subscribe((at) => at && toast(common.outdated));

/** The whole app: the screen for the current address, and the toasts above it. */
export function App() {
  const path = useStore(currentPath);
  return (
    <>
      <Route key={path} path={path} />
      <Toasts />
    </>
  );
}

/** Downloads and shows one screen, or says why it cannot. */
function Route({ path }: { path: string }) {
  const pattern = Object.keys(routes).find((candidate) => match(candidate, path));
  const load = pattern && routes[pattern];
  const [loaded, setLoaded] = useState<{ default: ComponentType<ScreenProps> }>();
  const [unreachable, setUnreachable] = useState(false);
  const [crash] = useErrorBoundary((error) => console.error(error));

  useLayoutEffect(() => {
    if (load) load().then(setLoaded, () => setUnreachable(true));
  }, [load]);

  if (!load) {
    return (
      <Message {...common.notFound}>
        <Button kind="primary" to="/">
          {common.home}
        </Button>
      </Message>
    );
  }
  if (crash || unreachable) {
    return (
      <Message {...(crash ? common.crashed : common.unreachable)}>
        <Button kind="primary" onClick={() => location.reload()}>
          {common.tryAgain}
        </Button>
        <Button to="/">{common.home}</Button>
      </Message>
    );
  }
  if (!loaded) return <Message title={common.loading} busy />;
  return <loaded.default params={match(pattern, path) ?? {}} />;
}
