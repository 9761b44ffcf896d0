import { navigate as navigateInPlace } from "wouter/use-browser-location";

const SERVER_PATH = /^\/(auth|api|oauth)\//;
const PICKER_PAGE = /^\/(files|pick|consent)(\/|\?|$)/;

/** The pages that open Google's Picker have a Content-Security-Policy of their own, so entering or leaving them is a full load. */
export function navigate(href: string, { replace = false } = {}): void {
  const inPlace = !SERVER_PATH.test(href) && PICKER_PAGE.test(href) === PICKER_PAGE.test(location.pathname);
  if (inPlace) navigateInPlace(href, { replace });
  else if (replace) location.replace(href);
  else location.assign(href);
}

/** This page's address, for Google to send the person back to. */
export function here(): string {
  const url = new URL(location.href);
  url.searchParams.delete("error");
  return url.pathname + url.search;
}
