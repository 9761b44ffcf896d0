import { formatLogTime, type Instant } from "./format.ts";

interface Named {
  id: string;
  name: string;
  createdAt: Instant;
}

/** An agent's name. Where another in `all` has the same one, it also says when this one was added. */
export function distinctName(agent: Named, all: readonly Named[]): string {
  const namesakes = all.filter(({ id, name }) => id !== agent.id && name === agent.name);
  if (namesakes.length === 0) return agent.name;
  const added = formatLogTime(agent.createdAt);
  const sameSecond = namesakes.some(({ createdAt }) => formatLogTime(createdAt) === added);
  return `${agent.name} (added ${added}${sameSecond ? `, id ${agent.id.slice(0, 8)}` : ""})`;
}
