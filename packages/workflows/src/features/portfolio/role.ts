import { oneOf, withDefault } from "../../kit/tool/arguments.ts";

export const role = withDefault(
  oneOf(["author", "reviewer", "all"], "reviewer: open ones you review or are asked to"),
  "author",
);
