import { Failure } from "../../rules/decision/failure.ts";

export function damaged(): Failure {
  return new Failure(
    "unreadable",
    "The file is damaged, or is not what its type says. Ask the user to open it and save it again.",
  );
}

export function passwordProtected(): Failure {
  return new Failure("unreadable", "The file is password-protected. Ask the user for a copy without the password.");
}

export function expandsTooFar(): Failure {
  return new Failure(
    "too_large",
    "The file unpacks to more than can be read at once. Ask the user to split it, or to save the part that you need as its own file.",
  );
}

export function noText(): Failure {
  return new Failure(
    "no_text",
    "The file has no text layer: it is scanned, holds only pictures, or is blank. For a scan, the user can open it with Google Docs, which recognises the text, and give you that Doc.",
  );
}
