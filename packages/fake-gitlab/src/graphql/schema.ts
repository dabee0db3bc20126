import { buildASTSchema, type GraphQLSchema, parse, visit } from "graphql";
import type { World } from "../world/model.ts";

const PAGE = "first: Int, after: String, last: Int, before: String";
const THREADS = `${PAGE}, iids: [String!], updatedAfter: Time, updatedBefore: Time, labelName: [String]`;
const MERGE_REQUESTS = `${THREADS}, state: MergeRequestState, sort: MergeRequestSort = created_desc, sourceBranches: [String!], targetBranches: [String!]`;
const SORTS = "updated_desc updated_asc created_desc created_asc UPDATED_DESC UPDATED_ASC CREATED_DESC CREATED_ASC";
const STATUSES =
  "CREATED WAITING_FOR_RESOURCE PREPARING WAITING_FOR_CALLBACK PENDING RUNNING FAILED SUCCESS CANCELING CANCELED SKIPPED MANUAL SCHEDULED";
const USER = "id: UserID! username: String! name: String! bot: Boolean! webUrl: String!";
const THREAD = `
  id: ID! iid: String! title: String! description: String createdAt: Time! updatedAt: Time! discussionLocked: Boolean!
  upvotes: Int! reference(full: Boolean = false): String!
  discussions(${PAGE}): DiscussionConnection!
  notes(${PAGE}, filter: NotesFilterType = ALL_NOTES): NoteConnection! @scaled`;
const ENTRY = "name: String! path: String!";

const connections = (names: string, extra = "") =>
  names
    .split(" ")
    .map(
      (name) => `
    type ${name}Connection { nodes: [${name}] edges: [${name}Edge] pageInfo: PageInfo! ${extra} }
    type ${name}Edge { cursor: String! node: ${name} }`,
    )
    .join("");

// The directives are the fake's own. @ee and @since remove a field from other servers, @cost is its complexity where
// that is not 1, and @scaled adds 1% to the complexity of a connection for each row asked for.
const SUBSET = `
  directive @ee on FIELD_DEFINITION
  directive @since(version: String!) on FIELD_DEFINITION
  directive @cost(points: Int!) on FIELD_DEFINITION
  directive @scaled on FIELD_DEFINITION
  scalar Time scalar BigInt scalar UserID scalar NoteID scalar DiscussionID scalar JobID scalar CiPipelineID

  type Query {
    project(fullPath: ID!): Project currentUser: CurrentUser metadata: Metadata queryComplexity: QueryComplexity
    projects(${PAGE}, fullPaths: [String!]): ProjectConnection @scaled
  }
  type Metadata { version: String! enterprise: Boolean! }
  type QueryComplexity { score: Int limit: Int }
  type PageInfo { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }

  interface User { ${USER} }
  type UserCore implements User { ${USER} }
  type MergeRequestAuthor implements User { ${USER} }
  type MergeRequestAssignee implements User { ${USER} }
  type MergeRequestReviewer implements User { ${USER} mergeRequestInteraction: UserMergeRequestInteraction }
  type UserMergeRequestInteraction { reviewState: MergeRequestReviewState approved: Boolean! }
  type CurrentUser implements User {
    ${USER}
    authoredMergeRequests(${MERGE_REQUESTS}, includeArchived: Boolean = false): MergeRequestConnection @scaled
    reviewRequestedMergeRequests(${MERGE_REQUESTS}, includeArchived: Boolean = false): MergeRequestConnection @scaled
  }

  type Project {
    id: ID! fullPath: ID! name: String! path: String! description: String webUrl: String httpUrlToRepo: String
    archived: Boolean visibility: String starCount: Int! forksCount: Int! topics: [String!] createdAt: Time lastActivityAt: Time
    issuesEnabled: Boolean mergeRequestsEnabled: Boolean openIssuesCount: Int
    isForked: Boolean! @since(version: "16.9")
    forkedFrom: Project @since(version: "18.0")
    maxAccessLevel: AccessLevel! @since(version: "16.9")
    onlyAllowMergeIfPipelineSucceeds: Boolean allowMergeOnSkippedPipeline: Boolean
    onlyAllowMergeIfAllDiscussionsAreResolved: Boolean mergeRequestsFfOnlyEnabled: Boolean publicJobs: Boolean
    languages: [RepositoryLanguage!] @cost(points: 2)
    repository: Repository
    projectMembers(${PAGE}, search: String, relations: [ProjectMemberRelation!] = [DIRECT, INHERITED]): MemberInterfaceConnection @scaled
    mergeRequest(iid: String!): MergeRequest
    mergeRequests(${MERGE_REQUESTS}, authorUsername: String, reviewerUsername: String): MergeRequestConnection @scaled
    issue(iid: String): Issue
    issues(${THREADS}, state: IssuableState, sort: IssueSort = created_desc, authorUsername: String, types: [IssueType!]): IssueConnection @scaled
    pipeline(iid: ID, id: CiPipelineID): Pipeline
    pipelines(${PAGE}, ref: String): PipelineConnection @scaled
  }
  type RepositoryLanguage { name: String! share: Float }
  type Repository {
    rootRef: String @cost(points: 2)
    empty: Boolean! @cost(points: 2)
    blobs(${PAGE}, paths: [String!]!, ref: String = null): RepositoryBlobConnection @cost(points: 2) @scaled
    tree(path: String = "", recursive: Boolean = false, ref: String): Tree @cost(points: 2)
  }
  type RepositoryBlob { name: String path: String! oid: String! size: BigInt rawTextBlob: String rawBlob: String }
  type Tree { blobs(${PAGE}): BlobConnection! trees(${PAGE}): TreeEntryConnection! }
  type Blob { ${ENTRY} }
  type TreeEntry { ${ENTRY} }
  interface MemberInterface { user: UserCore accessLevel: AccessLevel }
  type ProjectMember implements MemberInterface { user: UserCore accessLevel: AccessLevel }
  type GroupMember implements MemberInterface { user: UserCore accessLevel: AccessLevel }
  type AccessLevel { integerValue: Int stringValue: AccessLevelEnum }
  type Label { title: String! }

  type Issue {
    ${THREAD}
    state: IssueState! author: UserCore! webUrl: String! projectId: Int closedAt: Time confidential: Boolean! type: IssueType
    labels(${PAGE}): LabelConnection
    assignees(${PAGE}): UserCoreConnection
    userNotesCount: Int! mergeRequestsCount: Int! moved: Boolean movedTo: Issue closedAsDuplicateOf: Issue
    relatedMergeRequests(${PAGE}): MergeRequestConnection
    blocked: Boolean! @ee
    blockedByCount: Int @ee
  }

  type MergeRequest {
    ${THREAD}
    state: MergeRequestState! author: MergeRequestAuthor webUrl: String draft: Boolean! userNotesCount: Int
    project: Project! projectId: Int! targetProject: Project! targetProjectId: Int! sourceProject: Project sourceProjectId: Int
    sourceBranch: String! targetBranch: String! diffHeadSha: String diffRefs: DiffRefs mergeCommitSha: String mergeUser: UserCore
    sourceBranchExists: Boolean! @cost(points: 2)
    mergedAt: Time @cost(points: 5)
    closedAt: Time @cost(points: 5) @since(version: "17.2")
    labels(${PAGE}): LabelConnection @cost(points: 5)
    assignees(${PAGE}): MergeRequestAssigneeConnection @cost(points: 5)
    reviewers(${PAGE}): MergeRequestReviewerConnection @cost(points: 5)
    conflicts: Boolean! mergeStatusEnum: MergeStatus mergeableDiscussionsState: Boolean autoMergeEnabled: Boolean!
    mergeable: Boolean! @cost(points: 2)
    shouldBeRebased: Boolean! @cost(points: 2)
    divergedFromTargetBranch: Boolean! @cost(points: 2)
    detailedMergeStatus: DetailedMergeStatus @cost(points: 2) @since(version: "15.6")
    mergeabilityChecks: [MergeRequestMergeabilityCheck!]! @cost(points: 2) @since(version: "16.5")
    resolvableDiscussionsCount: Int @since(version: "17.2")
    resolvedDiscussionsCount: Int @since(version: "17.2")
    approved: Boolean! @cost(points: 2)
    approvedBy(${PAGE}): UserCoreConnection
    approvalsRequired: Int @ee @cost(points: 2)
    approvalsLeft: Int @ee @cost(points: 2)
    approvalState: MergeRequestApprovalState! @ee
    mergeTrainCar: MergeTrainCar @ee @since(version: "17.2")
    diffStats(path: String): [DiffStats!] @cost(points: 2)
    diffStatsSummary: DiffStatsSummary @cost(points: 2)
    commitCount: Int
    commits(${PAGE}): CommitConnection @cost(points: 2)
    headPipeline: Pipeline
    pipelines(${PAGE}): PipelineConnection @scaled
  }
  type MergeRequestMergeabilityCheck { identifier: MergeabilityCheckIdentifier! status: MergeabilityCheckStatus! }
  type MergeRequestApprovalState { rules: [ApprovalRule!] }
  type ApprovalRule { name: String approvalsRequired: Int approved: Boolean }
  type MergeTrainCar { index: Int status: CarStatus! pipeline: Pipeline }
  type DiffRefs { baseSha: String headSha: String! startSha: String! }
  type DiffStats { path: String! additions: Int! deletions: Int! }
  type DiffStatsSummary { additions: Int! deletions: Int! changes: Int! fileCount: Int! }
  type Commit { sha: String! title: String authoredDate: Time committedDate: Time author: UserCore }

  type Discussion { id: DiscussionID! createdAt: Time! resolvable: Boolean! resolved: Boolean! resolvedBy: UserCore notes(${PAGE}): NoteConnection! }
  type Note {
    id: NoteID! body: String! author: UserCore createdAt: Time! updatedAt: Time! url: String system: Boolean! internal: Boolean
    resolvable: Boolean! resolved: Boolean! position: DiffPosition
    systemNoteMetadata: SystemNoteMetadata @since(version: "15.7")
    maxAccessLevelOfAuthor: String @since(version: "16.0")
    authorIsContributor: Boolean @since(version: "16.0")
  }
  type SystemNoteMetadata { action: String }
  type DiffPosition { diffRefs: DiffRefs! filePath: String! newPath: String oldPath: String newLine: Int oldLine: Int positionType: DiffPositionType! }

  type Pipeline {
    id: ID! iid: String! sha: String ref: String status: PipelineStatusEnum! source: String path: String project: Project
    createdAt: Time! updatedAt: Time! startedAt: Time finishedAt: Time complete: Boolean! warnings: Boolean!
    mergeRequestEventType: PipelineMergeRequestEventType yamlErrors: Boolean! yamlErrorMessages: String
    downstream(${PAGE}): PipelineConnection
    jobs(${PAGE}, retried: Boolean, statuses: [CiJobStatus!], jobKind: CiJobKind): CiJobConnection @scaled
  }
  type CiJob {
    id: JobID name: String kind: CiJobKind! status: CiJobStatus allowFailure: Boolean! retried: Boolean stage: CiStage
    createdAt: Time! startedAt: Time finishedAt: Time webPath: String detailedStatus: DetailedStatus downstreamPipeline: Pipeline
    failureMessage: String
  }
  type CiStage { name: String }
  type DetailedStatus { detailsPath: String tooltip: String }

  ${connections("Project MergeRequest Issue Note Label Pipeline CiJob UserCore MergeRequestReviewer MergeRequestAssignee", "count: Int!")}
  ${connections("Discussion Commit MemberInterface RepositoryBlob Blob TreeEntry")}

  enum MergeRequestSort { ${SORTS} }
  enum IssueSort { ${SORTS} }
  enum PipelineStatusEnum { ${STATUSES} }
  enum CiJobStatus { ${STATUSES} }
  enum MergeRequestState { opened closed locked merged all }
  enum IssueState { opened closed locked all }
  enum IssuableState { opened closed locked all }
  enum IssueType { ISSUE INCIDENT TASK }
  enum CiJobKind { BUILD BRIDGE }
  enum CarStatus { IDLE STALE FRESH MERGING MERGED SKIP_MERGED }
  enum DiffPositionType { text image file }
  enum NotesFilterType { ALL_NOTES ONLY_COMMENTS ONLY_ACTIVITY }
  enum PipelineMergeRequestEventType { DETACHED MERGED_RESULT MERGE_TRAIN }
  enum ProjectMemberRelation { DIRECT INHERITED INVITED_GROUPS SHARED_INTO_ANCESTORS }
  enum AccessLevelEnum { NO_ACCESS GUEST PLANNER REPORTER DEVELOPER MAINTAINER OWNER }
  enum MergeRequestReviewState { UNREVIEWED REVIEW_STARTED REVIEWED REQUESTED_CHANGES APPROVED UNAPPROVED }
  enum MergeStatus { UNCHECKED CHECKING CAN_BE_MERGED CANNOT_BE_MERGED CANNOT_BE_MERGED_RECHECK }
  enum MergeabilityCheckStatus { SUCCESS FAILED CHECKING WARNING INACTIVE }
  enum MergeabilityCheckIdentifier {
    NOT_OPEN REQUESTED_CHANGES NOT_APPROVED MERGE_REQUEST_BLOCKED JIRA_ASSOCIATION_MISSING SECURITY_POLICY_VIOLATIONS
    STATUS_CHECKS_MUST_PASS LOCKED_PATHS MERGE_TIME DRAFT_STATUS COMMITS_STATUS DISCUSSIONS_NOT_RESOLVED TITLE_REGEX
    LOCKED_LFS_FILES NEED_REBASE CONFLICT CI_MUST_PASS
  }
  enum DetailedMergeStatus {
    MERGEABLE PREPARING UNCHECKED CHECKING APPROVALS_SYNCING NOT_OPEN REQUESTED_CHANGES NOT_APPROVED BLOCKED_STATUS
    JIRA_ASSOCIATION SECURITY_POLICIES_VIOLATIONS EXTERNAL_STATUS_CHECKS LOCKED_PATHS MERGE_TIME DRAFT_STATUS COMMITS_STATUS
    DISCUSSIONS_NOT_RESOLVED TITLE_NOT_MATCHING LOCKED_LFS_FILES NEED_REBASE CONFLICT CI_MUST_PASS CI_STILL_RUNNING
  }
`;

/** The part of GitLab's schema that this edition and version has. */
export const schemaFor = (world: World): GraphQLSchema =>
  buildASTSchema(
    visit(parse(SUBSET), {
      FieldDefinition: ({ directives = [] }) => {
        const lacking = directives.some(({ name, arguments: given }) => {
          const version = given?.[0]?.value;
          return name.value === "ee"
            ? !world.enterprise
            : version?.kind === "StringValue" && !world.since(version.value);
        });
        return lacking ? null : undefined;
      },
    }),
  );
