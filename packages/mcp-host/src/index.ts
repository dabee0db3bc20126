export type { ServerOptions } from "./options.ts";
export { serve } from "./server.ts";
