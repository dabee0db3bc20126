export type Environment = Readonly<Record<string, string | undefined>>;

export type Setting = readonly [key: string, value: string];

const PLATFORM = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|TMPDIR|TEMP|TMP|GIT_EXEC_PATH|DEVELOPER_DIR)$/i;
const NETWORK = /^((HTTPS|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|GIT_(PROXY_)?SSL_CA(INFO|PATH))$/i;
const USER_CONFIG =
  /^(HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|SUDO_UID|GIT_CEILING_DIRECTORIES|GIT_CONFIG_\w+)$/i;

const pick = (env: Environment, names: RegExp): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => names.test(name)));

const common = (env: Environment): Environment => ({
  ...pick(env, PLATFORM),
  LC_ALL: "C",
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  // An empty list allows no transport, which also stops a partial clone from fetching on demand.
  GIT_ALLOW_PROTOCOL: "",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
});

/** For reading refs and settings only. The user's configuration applies, as it decides which folders are trusted. */
export const userEnvironment = (env: Environment): Environment => ({ ...pick(env, USER_CONFIG), ...common(env) });

/** For everything else: no configuration but `settings`, which travel outside argv and outside any file. */
export const isolatedEnvironment = (env: Environment, settings: ReadonlyArray<Setting>): Environment => ({
  ...common(env),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_ATTR_NOSYSTEM: "1",
  GIT_CONFIG_COUNT: String(settings.length),
  ...Object.fromEntries(
    settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ),
});

export const networkVariables = (env: Environment): Environment => pick(env, NETWORK);
