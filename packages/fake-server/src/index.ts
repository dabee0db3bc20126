export { serveGit } from "./git.ts";
export { json, type Reply, text } from "./reply.ts";
export { type FakeServer, type Fault, type LoggedRequest, startFakeServer } from "./server.ts";
