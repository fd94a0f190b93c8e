import { expect, test, vi } from "vitest";
import { clearsUnvisitedSites, StoragePermission } from "./storagePermission";

test("the browser is asked once, and its answer noted", async () => {
  const persist = vi.fn(async () => true);
  const storagePermission = new StoragePermission({ persist, persisted: async () => false });
  storagePermission.ask();
  storagePermission.ask();
  await vi.waitUntil(() => storagePermission.granted.value);
  expect(persist).toHaveBeenCalledOnce();
});

test.each([
  [
    "(iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1",
    true,
  ],
  [
    "(iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 CriOS/126.0 Safari/604.1",
    true,
  ],
  ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15", true],
  ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/126.0 Safari/537.36", false],
  ["(Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36", false],
  ["(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", false],
])("whether %s clears unvisited sites is %s", (userAgent, clears) => {
  expect(clearsUnvisitedSites(`Mozilla/5.0 ${userAgent}`)).toBe(clears);
});
