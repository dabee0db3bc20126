const GENERATED = [
  /(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|\.(?:lockb?|snap|map|svg)$/,
  /(?:^|\/)(?:vendor|third_party|node_modules|dist|generated|__generated__|__snapshots__)\//,
  /\.min\.(?:js|css)$|\.pb\.(?:go|cc|h)$|_pb2\.py$|[._]generated\.\w+$/,
];

const TEST = [
  /(?:^|[/._-])(?:tests?|specs?|unittests?|testing|testdata|testsuite|e2e|fixtures|cypress)(?:[/._-]|$)/i,
  /(?:Tests?|Spec|IT)(?:\.\w+$|\/)|(?:^|\/)conftest\.py$|\.(?:t|bats|feature|snap)$/,
];

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|swift|mm?|cs|fs|c|cc|cpp|cxx|h|hpp|php|exs?|erl|hs|ml|dart|lua|zig|jl|clj|pm)$/;

const NOT_PRODUCT =
  /(?:^|\/)(?:docs?|examples?|samples?|scripts?|bench(?:es|marks?)?|\.[\w-]+)\/|\.config\.\w+$|\.d\.ts$/;

/** Told from the path alone, by the conventions of common toolchains. */
export const isGenerated = (path: string): boolean => GENERATED.some((pattern) => pattern.test(path));

export const isTest = (path: string): boolean => TEST.some((pattern) => pattern.test(path));

export const isSource = (path: string): boolean =>
  CODE.test(path) && !NOT_PRODUCT.test(path) && !isTest(path) && !isGenerated(path);
