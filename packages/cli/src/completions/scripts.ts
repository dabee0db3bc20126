import type { Flag, Level } from "./tree.ts";

// Each script finds the command being typed by walking the words before the cursor, then offers that level's words.

type Levels = ReadonlyArray<Level>;

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const quoteForFish = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

/** The branches of a `case` on "level flag", for the flags that take a value. */
const valueBranches = (levels: Levels, offer: (value: Exclude<Flag["value"], "none">) => string): string =>
  levels
    .flatMap(({ path, flags }) =>
      flags.flatMap(({ names, value }) =>
        value === "none"
          ? []
          : `    ${names.map((name) => quote(`${path} ${name}`)).join("|")}) ${offer(value)}; return ;;`,
      ),
    )
    .join("\n");

const paths = (levels: Levels): string => levels.map(({ path }) => quote(path)).join("|");

const bash = (levels: Levels): string => {
  const files = "compopt -o default 2>/dev/null";
  const offer = (words: string) => `COMPREPLY=($(compgen -W ${words} -- "$current"))`;
  const branch = ({ path, words, flags, takesFiles }: Level) =>
    `    ${quote(path)}) words=${quote(words.map(({ word }) => word).join(" "))}; ` +
    `flags=${quote(flags.flatMap(({ names }) => names).join(" "))}${takesFiles ? `; ${files}` : ""} ;;`;
  return `_pullscope() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} level=pullscope word words flags
  COMPREPLY=()
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$level $word" in ${paths(levels)}) level="$level $word" ;; esac
  done
  case "$level $previous" in
${valueBranches(levels, (value) => (value === "file" ? files : offer(quote(value.join(" ")))))}
  esac
  case $level in
${levels.map(branch).join("\n")}
  esac
  if [[ $current == -* ]]; then words=$flags; fi
  ${offer('"$words"')}
}
complete -F _pullscope pullscope`;
};

const zsh = (levels: Levels): string => {
  const item = (word: string, description: string) => quote(`${word.replaceAll(":", "\\:")}:${description}`);
  const branch = ({ path, words, flags, takesFiles }: Level) => `    ${quote(path)})
      choices=(${words.map(({ word, description }) => item(word, description)).join(" ")})
      flags=(${flags.flatMap(({ names, description }) => names.map((name) => item(name, description))).join(" ")})
      ${takesFiles ? "[[ $PREFIX == -* ]] || _files " : ""};;`;
  return `#compdef pullscope
_pullscope() {
  local level=pullscope previous=$words[CURRENT-1] word
  local -a choices flags
  if [[ $PREFIX == --*=* ]]; then previous=\${PREFIX%%=*}; compset -P 1 '*='; fi
  for word in "\${(@)words[2,CURRENT-1]}"; do
    case "$level $word" in ${paths(levels)}) level="$level $word" ;; esac
  done
  case "$level $previous" in
${valueBranches(levels, (value) => (value === "file" ? "_files" : ["compadd --", ...value.map(quote)].join(" ")))}
  esac
  case $level in
${levels.map(branch).join("\n")}
  esac
  if [[ $PREFIX == -* ]]; then _describe option flags; else _describe argument choices; fi
}
if [[ $funcstack[1] == _pullscope ]]; then _pullscope "$@"; else compdef _pullscope pullscope; fi`;
};

const fish = (levels: Levels): string => {
  const flagRule = ({ names, description, value }: Flag) => {
    const spellings = names.map((name) => (name.startsWith("--") ? `-l ${name.slice(2)}` : `-s ${name.slice(1)}`));
    const takes =
      typeof value === "string" ? { none: "", file: " -r -F" }[value] : ` -x -a ${quoteForFish(value.join(" "))}`;
    return `${spellings.join(" ")}${takes} -d ${quoteForFish(description)}`;
  };
  const rules = levels.flatMap(({ path, words, flags, takesFiles }) =>
    [
      ...words.map(({ word, description }) => `-a ${quoteForFish(word)} -d ${quoteForFish(description)}`),
      ...flags.map(flagRule),
      ...(takesFiles ? ["-F"] : []),
    ].map((rule) => `complete -c pullscope -n '__pullscope_at ${path}' ${rule}`),
  );
  return `function __pullscope_at
  set -l level pullscope
  for word in (commandline -opc)[2..-1]
    contains -- "$level $word" ${levels.map(({ path }) => quoteForFish(path)).join(" ")}; and set level "$level $word"
  end
  test "$level" = "$argv"
end
complete -c pullscope -e
complete -c pullscope -f
${rules.join("\n")}`;
};

export const SCRIPTS = { bash, zsh, fish };
