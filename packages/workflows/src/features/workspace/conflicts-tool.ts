import { Batch, batchOf, CALL_LIMITS, type Item, incompleteItem } from "@pullscope/core";
import { Git, MergeCheck } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { batchReply, orCut, paging } from "../../kit/reply/batch-reply.ts";
import { list, shortText } from "../../kit/tool/arguments.ts";
import { defineTool } from "../../kit/tool/declaration.ts";
import { locateWorkspace } from "./locations.ts";

const Comparison = Schema.Struct({
  workspace_id: shortText("From workspace_prepare"),
  base_oid: shortText("Commit id"),
  head_oid: shortText("Commit id"),
});
type Comparison = typeof Comparison.Type;

const keyOf = ({ base_oid, head_oid }: Comparison) => `${base_oid}...${head_oid}`;

const checkIn = (id: string, comparisons: ReadonlyArray<Comparison>) =>
  locateWorkspace(id).pipe(
    Effect.flatMap(({ path }) => Git.use((git) => git.checkMerges(path, comparisons))),
    Effect.catch((problem) =>
      Effect.succeed(comparisons.map((one): Item<MergeCheck> => incompleteItem(keyOf(one), problem))),
    ),
  );

export const checkMergeConflicts = defineTool({
  name: "workspace.check_merge_conflicts",
  description: "Would these commits conflict, and in which paths? Uses objects already fetched, and changes nothing.",
  effects: { git: true },
  input: Schema.Struct({ comparisons: list(Comparison, CALL_LIMITS.targets, "Merges to try"), ...paging }),
  output: Batch(orCut(MergeCheck)),
  run: Effect.fnUntraced(function* (input) {
    const { comparisons } = input;
    const checked = new Map<string, Array<Item<MergeCheck>>>();
    for (const id of new Set(comparisons.map(({ workspace_id }) => workspace_id))) {
      const own = comparisons.filter(({ workspace_id }) => workspace_id === id);
      checked.set(id, yield* checkIn(id, own));
    }
    const items = comparisons.flatMap(({ workspace_id }) => checked.get(workspace_id)?.shift() ?? []);
    return yield* batchReply(batchOf(items), input);
  }),
});
