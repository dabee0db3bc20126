import { anyOf } from "./patterns.ts";

/** A line of a stack trace. */
export interface Frame {
  /** False in a runtime, a test framework or a dependency. */
  readonly own: boolean;
  /** The line above names the function. */
  readonly namedAbove: boolean;
  readonly innermostLast: boolean;
}

const PYTHON = /^\s*File "[^"]+", line \d+|^\S+\.py:\d+: in \S/;
const GO_OR_RUST = /^\s+\S+\.(?:go|s):\d+(?: \+0x[\da-f]+.*)?$|^\s+at \S+\.rs:\d+(?::\d+)?$/;
const OTHER = anyOf(
  // The JVM, JavaScript and .NET
  /^\s*(?:at|❯) \S.{0,400}(?::\d+\)|:\d+:\d+|:line \d+|\((?:Native Method|Unknown Source|<anonymous>)\))(?: ~?\[\S*\]| \{)?$/,
  /^\s*at (?:System|Microsoft|Xunit|NUnit)\./,
  // Ruby, PHP, sanitizers and Elixir
  /^\s*(?:from |# )?\S+\.rb:\d+(?::in [`'][^`']+')?$/,
  /^\s*#\d+ (?:\S+\.php\(\d+\): |0x[\da-f]+ in )|^\/\S+\.php:\d+$|^\s+\(\w+ [\d.]+\) \S+\.(?:exs?|erl):\d+: /,
);

const FOREIGN = anyOf(
  /node_modules|\bnode:|<anonymous>\)$|site-packages|dist-packages|[/\\][Ll]ib[/\\]python\d|"<frozen /,
  /hostedtoolcache|[/\\]vendor[/\\]|\/pkg\/mod\/|\/go\/src\/[a-z]+\/|^\s*(?:runtime|testing|reflect)\/|_testmain\.go/,
  /\/rustc\/|\.cargo[/\\](?:registry|git)|\.rustup|\/gems\/|\/lib\/ruby\/|<internal:|\/usr\/(?:lib|include)|libsanitizer/,
  /at (?:app\/\/)?(?:javax?|jdk|sun|kotlinx?|scala|junit|worker\.org|System|Microsoft|Xunit|NUnit)\./,
  /at (?:app\/\/)?org\.(?:junit|testng|assertj|hamcrest|mockito|opentest4j|gradle|springframework|apache\.maven)\./,
  /\((?:elixir|ex_unit|stdlib) [\d.]+\)/,
);

export const frameOf = (text: string): Frame | undefined => {
  const innermostLast = PYTHON.test(text);
  const namedAbove = GO_OR_RUST.test(text);
  if (!innermostLast && !namedAbove && !OTHER.test(text)) return undefined;
  return { own: !FOREIGN.test(text), namedAbove, innermostLast };
};
