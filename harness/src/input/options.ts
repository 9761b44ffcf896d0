import { InvalidArgumentError, Option } from "commander";

/** Parses an option's value for commander. */
export const wholeNumber =
  (least: number, most = 999_999_999) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const upstreamOption = (): Option =>
  new Option("--upstream <kind>", "reach Drive through its REST API, or through Google's MCP server")
    .choices(["rest", "mcp"])
    .default("rest");
