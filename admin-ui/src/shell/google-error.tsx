import type { ReactNode } from "react";
import { Notice } from "../ui/status.tsx";
import { SIGN_IN_ERRORS } from "../words/sign-in-errors.ts";
import { useUrlState } from "./use-url-state.ts";

/** Why the visit to Google that led back here came to nothing. Anyone can write a URL, so only known codes show. */
export function GoogleError(): ReactNode {
  const [{ error }] = useUrlState();
  const message = Object.entries(SIGN_IN_ERRORS).find(([code]) => code === error)?.[1];
  return message && <Notice tone="bad">{message}</Notice>;
}
