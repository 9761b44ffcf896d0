import { Failure } from "../../rules/decision/failure.ts";
import { MAX_NESTING } from "../limits.ts";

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

export function nestedTooDeeply(): Failure {
  return new Failure(
    "unreadable",
    `The file's markup is nested more than ${MAX_NESTING} levels deep, which is the limit. Ask the user to open it and save it again, or to save it as a PDF.`,
  );
}

export function notWhatItsTypeSays(found: string): Failure {
  return new Failure(
    "unreadable",
    `The file is not what its type says: it ${found}. Ask the user to check it and upload it again.`,
  );
}

export function noWords(hasPictures: boolean): Failure {
  const pictures =
    "The file has no text, only pictures or embedded files. Ask the user for it as a PDF, whose pages can be shown as images.";
  return new Failure(
    "no_text",
    hasPictures ? pictures : "The file is blank: it has no text and no pictures. Check that it is the right one.",
  );
}
