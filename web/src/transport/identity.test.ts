import { beforeEach, expect, test, vi } from "vitest";

vi.mock("../browser/router", () => ({ href: (path: string) => path }));

const EARLIER = "e".repeat(32);
const stored = new Map<string, string>();
let server = { id: "", is_upgraded: false, is_lasting: false };
let cookie: string | null = null;
let heard: string[] = [];

beforeEach(() => {
  stored.clear();
  cookie = null;
  heard = [];
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    heard.push(body);
    const info = { ...server, token: cookie };
    cookie = JSON.parse(body).token ?? cookie;
    return Response.json(info);
  });
});

/** Loads a page, and gives the way to ask it for its token at a server. */
async function page() {
  vi.resetModules();
  const { token } = await import("./identity");
  return (id: string, more = {}) => {
    server = { id, is_upgraded: false, is_lasting: false, ...more };
    return token();
  };
}

test("each server at one address has its own token, even for a page that stays open", async () => {
  const at = await page();
  const [ours, theirs] = [await at("ours"), await at("theirs")];
  expect(ours).not.toBe(theirs);
  expect([await at("ours"), await (await page())("theirs")]).toEqual([ours, theirs]);
  expect(new Set(heard)).toEqual(new Set(["{}"]));
});

test("a socket that names its server needs no request before its hello", async () => {
  const ours = await (await page())("ours");
  const { identify, socketQuery, socketToken } = await import("./identity");
  server.id = "theirs";
  expect([socketQuery(), await socketToken(), heard.length]).toEqual(["?server=ours", ours, 1]);
  const theirs = await identify();
  expect([socketQuery(), await socketToken()]).toEqual(["?server=theirs", theirs]);
});

test("an earlier release's token goes only to the first server, and to those as old as it", async () => {
  stored.set("euchre.token", JSON.stringify({ version: 1, value: EARLIER }));
  const at = await page();
  expect(await at("first")).toBe(EARLIER);
  expect(await at("new")).not.toBe(EARLIER);
  expect(await at("old", { is_upgraded: true })).toBe(EARLIER);
});

test("the cookie gives back a token that was lost, and never replaces one that was kept", async () => {
  const visit = async () => (await page())("lasting", { is_lasting: true });
  const token = await visit();
  stored.clear();
  expect(await visit()).toBe(token);
  cookie = EARLIER;
  expect([await visit(), cookie]).toEqual([token, token]);
});
