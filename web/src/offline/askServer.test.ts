import { afterEach, describe, expect, it, vi } from "vitest";
import { askServer } from "./askServer";
import type { Service } from "./messages";

const REFUSAL = '{"type":"refused"}';

const ask = (service: Service) =>
  askServer("/api", "0123", { service, request: "{}", slow: false }).then(
    (reply) => (reply as { type: string }).type,
    (error) => error.kind,
  );

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe("the server's answer", () => {
  it.each([
    ["solo", 200, '{"type":"state"}', "state"],
    ["solo", 400, REFUSAL, "refused"],
    ["coach", 403, REFUSAL, "refused"],
    ["solo", 403, REFUSAL, "unreachable"],
    ["solo", 429, REFUSAL, "busy"],
    ["coach", 503, "", "busy"],
    ["solo", 503, '{"type":"outdated"}', "another version"],
    ["solo", 200, "<html>Sign in to the Wi-Fi", "unreachable"],
    ["solo", 502, "{}", "unreachable"],
  ] as const)("to %s, with status %i and %s, is %s", async (service, status, body, meaning) => {
    vi.stubGlobal("fetch", async () => new Response(body, { status }));
    expect(await ask(service)).toBe(meaning);
  });

  it("is not waited for without end", async () => {
    vi.useFakeTimers();
    const hang = (_: string, { signal }: { signal: AbortSignal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", reject));
    vi.stubGlobal("fetch", hang);
    const answer = ask("solo");
    vi.runAllTimers();
    expect(await answer).toBe("unreachable");
  });
});
