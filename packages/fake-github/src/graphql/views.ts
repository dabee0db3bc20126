import type { Repository } from "../world/repository.ts";
import type { Thread } from "../world/thread-index.ts";
import type { View } from "./view.ts";

/** The graph is cyclic. Its modules reach back to these two through this object, and so their imports are not. */
export interface Views {
  repository(repository: Repository): View;
  thread(thread: Thread): View;
}
