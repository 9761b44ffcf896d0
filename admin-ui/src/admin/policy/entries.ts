import type { SettingKey } from "@picket/server/rules/policy/settings.ts";

/** A source as admins have it to hand (a drive's link or id, or a domain), as the setting spells it. */
export function sourceEntryOf(text: string): string {
  const typed = text.trim();
  const driveId = /(?:^|\/folders\/)(0A[\w-]+)\/?(?:[?#].*)?$/.exec(typed)?.[1];
  if (driveId) return `shared-drive:${driveId}`;
  return /^@?[\w-]+(\.[\w-]+)+$/.test(typed) ? `domain:${typed.replace("@", "").toLowerCase()}` : typed;
}

/** The entries in what was typed or pasted. Only a label's name can hold a space. */
export function entriesOf(key: SettingKey, text: string): string[] {
  if (key === "blockedLabels") return [text.trim()];
  const entries = text.split(key === "agents" ? /\s+/ : /[\s,;]+/).filter(Boolean);
  return key === "sources" ? entries.map(sourceEntryOf) : entries;
}
