import type { Repository } from "../world/repository.ts";
import type { Thread } from "../world/thread-index.ts";
import type { View } from "./view.ts";

/** Repositories and threads are reachable from nearly every type. Passing their views in keeps the imports acyclic. */
export interface Views {
  repository(repository: Repository): View;
  thread(thread: Thread): View;
}
