export type { PullRequestInput, RepositoryInput } from "./inputs.ts";
export { type FakeBitbucket, startFakeBitbucket } from "./server.ts";
export type { FakePullRequest, FakeRepository } from "./world.ts";
