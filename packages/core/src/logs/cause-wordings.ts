import { anyOf } from "./patterns.ts";

/** A test runner's verdict on a test. It stands even when the test failed on a network error. */
export const FAILED_TEST = anyOf(
  /^\s*--- FAIL: |^\s*(?:FAIL|ERROR): \w+ \(|^\s*FAIL\s+(?!.*\[setup failed\])\S|^(?:FAILED|ERROR) \S+\.\w+(?:::| - |$)/,
  /\.\.\. FAILED$| FAILED\b(?<=::\S+ FAILED)| > .{1,300} FAILED$|^\s*not ok \d+ (?!.*# (?:TODO|SKIP))|^\s*\[ {2}FAILED {2}\] /,
  /^rspec \S+:\d|^\s*Failed \S+ \[|<<< (?:FAILURE|ERROR)!|\*\*\*Failed|^Test Case .{1,300} failed|^\s*\[FAIL(?:ED)?\] /,
  /^\s*● .{1,300} › |^\s*✕ \S|^test result: FAILED|^(?:#|ℹ) fail [1-9]|^FAILED \((?:failures|errors)=|^FAILURES!$/,
  /^\s*(?:Tests?|Test Suites|Test Files):?\s+[1-9]\d* failed|^=*\s*[1-9]\d* fail(?:ed|ing)(?:$|, \d| in \d)/,
  /\d (?:examples?|tests?|assertions), [1-9]\d* failures?|\bFailures: [1-9]\d*, Errors:|^Failed! +- Failed/,
  /^(?:E\s+|\s*)(?:[\w.]+\.)?Assertion(?:Failed)?Error\b|^Failed asserting that/,
);

/** A compiler, type checker, linter or formatter objects to the code. */
export const FAULTY_CODE = anyOf(
  /[:(]\d+(?:[:,]\d+)?\)?(?::| -) (?:fatal )?error\b|\berror(?:\[E\d+\]| (?:TS|CS|C|LNK|FS|BC)\d+):/,
  /^\s*\d+:\d+\s+error\s|^\[ERROR\] \S+\.\w{1,5}:\[\d+,\d+\]|^e: \S+\.kts?|^\S+\.go:\d+:\d+: (?!warning)/,
  /^\S+\.pyi?:\d+(?::\d+)?: \[?[A-Z]{1,4}\d{3}|\^-*\^? SC\d{4}|undefined reference to|multiple definition of/,
  /^✖ \d+ problems? \([1-9]|^Found [1-9]\d* errors?\b|^error: could not compile .{1,200} due to|[1-9]\d* offenses? detected/,
  /^[Ww]ould reformat|Code style issues found|^Diff in \S+|^- files were modified by this hook|^\s*(?:Indentation|Tab)Error: /,
);

/** The code may have brought these about, or not. Nothing beside them is excused. */
export const DOUBTFUL = anyOf(
  /[Oo]ut of memory|OutOfMemory|OOMKilled|MemoryError|\bKilled\b|signal: killed|\bSIG(?:KILL|SEGV|ABRT)\b|exit code:? 13[479]\b/,
  /Segmentation fault|core dumped|\bpanic(?::|ked at)|Sanitizer:|DATA RACE|[Tt]est timed out|Timeout of \d+ ?ms exceeded/,
  /\b(?:Syntax|Reference|Name|Import|ModuleNotFound|Attribute)Error\b|\bTypeError: (?!fetch failed)|\.\.\.Failed$|Cannot find module/,
);

/** Once tests run, a network error or a refusal may be something that one of them prints. */
export const TESTS_RAN = anyOf(
  /test session starts|^=== RUN |^ok\s+\S+\s+(?:\d|\(cached)|^\s*PASS\b|^running \d+ tests?$|^\[INFO\] Running \w+\./,
  /\bPASSED\b|\.\.\. ok$|^\s*RUN {2}v\d|^TAP version|\b\d+ (?:passed|passing)\b|^Ran \d+ tests?|^\s*console\.(?:log|error|warn)$/,
  /^> \S+ test(?::\S+)?(?: \S+)?$|^> Task \S*:test$|^Starting test execution|^\s*✓ .{1,300}\d ?ms\)?$/,
);

/** A tool that gets packages, images or sources says that it could not. */
export const FETCH_FAILED = anyOf(
  /^npm (?:ERR!|error) |ERR_PNPM_\w*FETCH|^error (?:Error: |An unexpected error occurred: .)?https?:|YN00(?:01|35)/i,
  /(?:failed|unable|could ?n[o']t|error) (?:to )?(?:download|(?:fetch|retrieve)(?:ing)?(?: from)?:? (?:[`'"]|https?:|.{0,40}(?:token|index|metadata|package|repositor|remote|archive|manifest|image))|pull|resolve (?:source|action|dep)|transfer artifact|get [`'"]|head '|install packages|load the service index|access 'http|do request|copy: )/,
  /^E: |RPC failed|Error response from daemon|error pulling image|failed to solve|toomanyrequests/,
  /^go: |\.go:\d+:\d+: \S+@v|CondaHTTPError|Gem::RemoteFetcher|Bundler::(?:HTTPError|Fetcher)|pip\._vendor\.urllib3\.exceptions/,
  /\berror NU1301|curl error \d+ while downloading|^ERROR: HTTP error|^gh: /,
);

/** What a tool that runs others puts before each of their lines: BuildKit, Compose, Turborepo, and pnpm or Yarn in a workspace. */
export const RELAY_PREFIX =
  /^(?:#\d+ \d+\.\d+ |\d+\.\d{2,3} (?=\D)|[\w.-]+[-_]\d+ +\| |[@\w][\w@/.-]*:(?:test|build|lint|type-?check|check)[\w:-]*: |[\w.-]+\/[\w./-]+ (?:test|build|lint|type-?check)[\w:-]*: |\[@[\w./-]+\]:? )/;

/** These tools do not say whom they called, and also serve to test the server that the job has just built. */
export const REQUEST_FAILED = /\bcurl: \(\d+\)|\bwget: /;
export const OWN_SERVER = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|\bhttp:\/\/[\w-]+[:/]/;

/** Faults that pass. A 404 or an unknown host is not among them: the change may have named what does not exist. */
export const OUTAGE = anyOf(
  /\b(?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|E50[0234]|E429|ERR_SOCKET_TIMEOUT|ERR_PNPM_FETCH_(?:5\d\d|429))\b|socket hang up/i,
  /Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Internal Server Error|Too ?Many ?Requests/,
  /(?:status(?: code)?|error code|HTTP(?:\/[\d.]+| error| response)?|response(?: code)?|responded with|returned error|indicate success|`, got):? \(?(?:50[0234]|52[0-4]|429)\b|rate limit exceeded|pull rate limit/,
  /Connection (?:reset|timed out)|(?:Read|Connect|Operation) timed out|Timeout was reached|https:\S+ timed out|(?:i\/o|TLS handshake) timeout/,
  /Temporary failure (?:in name resolution|resolving)|Network is unreachable|Client\.Timeout exceeded|Hash Sum mismatch/,
  /Could not resolve host: (?:github\.com|gitlab\.com|bitbucket\.org)|CONNECTION FAILED|Mirror sync in progress/,
  /Failure when receiving data|Transferred a partial file|transfer closed with|Empty reply from server|IncompleteRead|RemoteDisconnected|HTTP\/2 (?:stream \d+ was not closed|framing layer)/,
);

export const DISK_FULL = /No space left on device|not enough space on the disk|ENOSPC: no space/i;

/** Secrets are empty for a fork's pull request, and these tools say so. */
export const MISSING_SECRET = anyOf(
  /Username and password required|Password required|Cannot perform an interactive login from a non TTY device/,
  /Credentials could not be loaded|Unable to locate credentials|Token required because branch is protected/,
  /\b[A-Z][A-Z_]{0,40}(?:TOKEN|SECRET|API_KEY|PASSWORD)['"`]? (?:environment variable |secret )?(?:is|was) (?:not set|missing|empty|required)/,
  /[Ss]ecrets are not (?:available|passed)|The ssh-private-key argument is empty/,
);

/** A runner lists a step's settings, where a secret that it withheld is blank. */
export const BLANK_SECRET = /^\s+([\w-]{0,60}(?:token|secret|password|[_-]key)):$/i;
export const NOT_AUTHENTICATED =
  /\b(?:unauthori[sz]ed|not authori[sz]ed|authentication (?:failed|required)|bad credentials)\b/i;

/** A step that is a published action, and so prints none of the project's own words. */
export const PUBLISHED_ACTION = /^Run [\w-]+\/[\w./-]+@\S+$/;

/** A label is all that is demanded: no changelog entry, title or command that the author could give in its place. */
export const MISSING_LABEL =
  /^(?![\s\S]*(?:change(?:log|set)|\bnews\b|\btitle\b|\bcomment|\s[`'"]?\/[a-z]))[\s\S]{0,200}?(?:\blabel error\. requires (?:exactly|at least) [1-9]|\brequired labels? for this (?:pr|pull request)\b|\b(?:pr|pull request)s? (?:must have|needs?|requires?|is missing) (?:(?:an?|the|at least|exactly|one|of|these|following|required) ){0,6}labels?\b)/i;

/** A line that a tool goes on after, that is about the job's own server, or that quotes what a test expected. */
export const NO_OBSTACLE = anyOf(
  /\bwarn(?:ing)?\b|\bretrying\b|\bskipping\b|will retry|trying again|(?<!more )\bexpect(?:ed)?\b|\bassert|\bshould\b/i,
  OWN_SERVER,
);

export const RECOVERED =
  /\bsuccessfully\b|succeeded|\badded \d+ packages|^\s*(?:Fetched|Downloaded|Installed|Done in) |Downloaded newer image|\bsaved \[|\bretrying\b|trying again/i;

/** The change named something that does not exist, whatever else went wrong on the way. */
export const NO_SUCH_THING = /\b(?:E?404|ERESOLVE|ETARGET|EUSAGE)\b|manifest unknown|Unable to locate package/;

/** What tools print between giving up and the step's end. Any other line shows that the step went on. */
export const AFTERMATH = anyOf(
  /^\s|^[\W\d]+$|^#\d+ |^npm (?:ERR!|error|notice) |^\[(?:ERROR|INFO|notice)\]|^info Visit|^[EW]: |^Caused by|^Dockerfile\S*:\d/i,
  /exit(?:ed)?(?: with)? (?:code|status)|^make(?:\[\d+\])?: |ELIFECYCLE|BUILD FAIL|^(?:tar|gzip|fatal): |^See |^Run '|^[*>] /,
  /^FAIL$|\[setup failed\]|compilation terminated|could not compile|waiting for other jobs|^Node\.js v|^\d+ actionable/,
  /^(?:Request|Http)Error\b|^Error: Unhandled error: HttpError|^\w+ \[--[\w-]+\] |^Elapsed: |^(?:An )?HTTP errors? (?:occurred|are often)|^==> Failed to run |^(?:Error: )?(?:Failed to install|Download fail)/,
);
