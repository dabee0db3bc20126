import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, vi } from "vitest";
import { listen } from "./loopback.ts";

/** Collects garbage often until the test ends. An abort that depends on a weak reference works only without this. */
export const collectGarbageOften = () => {
  setFlagsFromString("--expose-gc");
  const timer = setInterval(runInNewContext("gc"), 100);
  onTestFinished(() => clearInterval(timer));
};

/** A server whose `stall` begins a reply and never ends it. `allClosed` waits for the client to hang up on each. */
export const listenStalling = async (handle) => {
  const stalled = [];
  const server = await listen((request, response) =>
    handle(request, response, (status = 200, headers = {}, start = "{") => {
      stalled.push(request.socket);
      response.writeHead(status, headers).write(start);
    }),
  );
  const allClosed = () =>
    vi.waitFor(() => expect(new Set(stalled.map(({ destroyed }) => destroyed))).toEqual(new Set([true])), 5_000);
  return { ...server, stalled, allClosed };
};
