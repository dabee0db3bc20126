export { type FakeGitLab, startFakeGitLab } from "./server.ts";
export type { FakeIssue, FakeMergeRequest, FakeProject } from "./world/handles.ts";
