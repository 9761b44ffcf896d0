import type { ClientName } from "./agents.ts";

export const HISTORY_DAYS = 30;

/** Who connected which agent, and how many days ago. Contractors and MinuteTaker are refused by the policy. */
export const ARRIVALS: [daysAgo: number, email: string, client: ClientName | "key"][] = [
  [30, "ana", "Claude"],
  [30, "dev", "Claude Code"],
  [30, "tariq", "Visual Studio Code"],
  [29, "zoe", "Claude Code"],
  [28, "chloe", "key"],
  [26, "kofi", "Claude"],
  [24, "oscar", "Visual Studio Code"],
  [23, "ben", "ChatGPT"],
  [22, "priya", "Claude"],
  [21, "wen", "Claude Code"],
  [19, "elif", "ChatGPT"],
  [18, "mateo", "ChatGPT"],
  [17, "yusuf", "Claude"],
  [16, "farid", "Claude"],
  [15, "lena@larkspur-labs.example", "Claude"],
  [14, "quinn", "MinuteTaker"],
  [13, "jo", "Claude"],
  [12, "nadia", "ChatGPT"],
  [11, "ivan", "key"],
  [10, "grace", "ChatGPT"],
  [9, "mateo", "MinuteTaker"],
  [8, "haru", "Claude"],
  [6, "bruno", "Claude"],
  [5, "rosa", "ChatGPT"],
  [4, "jamal", "Visual Studio Code"],
  [3, "elif", "MinuteTaker"],
  [2, "sam", "Claude"],
];
