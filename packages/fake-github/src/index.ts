export type { FakeGitHub, FakeGitHubServer, FakeIssue, FakePullRequest, FakeRepository } from "./handles.ts";
export type { Fault, FaultOptions, LoggedRequest } from "./http/fault-types.ts";
export { startFakeGitHub } from "./http/server.ts";
export type {
  CheckInput,
  CloseInput,
  CommentInput,
  CommitInput,
  FakeGitHubOptions,
  FileInput,
  IssueInput,
  PullRequestInput,
  RepositoryInput,
  ReviewInput,
  RulesetInput,
  StatusInput,
  ThreadInput,
} from "./inputs.ts";
