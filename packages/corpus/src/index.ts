export { codeLayer } from "./code/layer.ts";
export { CodeReader, type CodeReaderService, CodeWriter, type CodeWriterService } from "./code/services.ts";
export {
  CODE_LIMITS,
  type CodeBlob,
  CodeError,
  CodeIndex,
  type CodeLimits,
  CodeMatch,
  type CodePlan,
  CodeSearch,
  type CodeSearchRequest,
  type CodeTree,
} from "./code/values.ts";
