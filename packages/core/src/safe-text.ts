// An entry of its own, so that an executable can print safely before it has loaded Effect.
export { withoutCredentialsInText } from "./refs/ref-credentials.ts";
export { revealHidden, singleLine } from "./text/untrusted-text.ts";
