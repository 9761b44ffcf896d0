import { entryText } from "@picket/server/rules/policy/entry-text.ts";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { More } from "../../ui/more.tsx";
import { Badge, Notice, type Tone } from "../../ui/status.tsx";
import { count, countPeople, formatNumber } from "../../words/format.ts";
import { outcomeLabel } from "../../words/outcomes.ts";
import { holderLabel, targetLabel } from "../links.tsx";
import { useVocabulary, type Vocabulary } from "./vocabulary.ts";

export type Preview = Outputs["policy"]["previewRestore"];
type SettingImpact = Preview["people"]["settings"][number];

const AFFECTED = [
  { key: "agents", title: "Agents", noun: "agent", stop: "would stop", start: "would start" },
  { key: "picks", title: "Picks", noun: "pick", stop: "would stop", start: "would start" },
  {
    key: "calls",
    title: "Last 30 days’ calls",
    noun: "call",
    stop: "would fail",
    start: "would pass",
  },
] as const;

const DIRECTIONS: Record<SettingImpact["direction"], [string, Tone]> = {
  gain: ["Gain", "good"],
  loss: ["Loss", "bad"],
  both: ["Mixed", "warn"],
  neither: ["Change", "neutral"],
};

function fromTo(words: Vocabulary, { key, from, to }: Pick<SettingImpact, "key" | "from" | "to">): string {
  return [from, to].map((value) => words.value(key, value).join(", ")).join(" → ");
}

function inWords(words: Vocabulary, { key, from, to }: SettingImpact): string {
  if (!Array.isArray(from) || !Array.isArray(to)) return fromTo(words, { key, from, to });
  const each = (verb: string, entries: string[]): string[] =>
    entries.map((entry) => `${verb} ${words.entry(key, entry)}`);
  return [...each("adds", to.map(entryText)), ...each("removes", from.map(entryText))].join(", ");
}

function Summary({ preview }: { preview: Preview }): ReactNode {
  return (
    <dl className="impact">
      <div>
        <dt>People</dt>
        <dd>
          <strong>{formatNumber(preview.people.count)}</strong> affected
        </dd>
      </div>
      {AFFECTED.map(({ key, title, ...verbs }) => {
        const ways = (["stop", "start"] as const).filter((way) => preview[key][way] > 0);
        return (
          <div key={key}>
            <dt>{title}</dt>
            {ways.length === 0 && (
              <dd>
                <strong>{formatNumber(preview[key].changed)}</strong> affected
              </dd>
            )}
            {ways.map((way) => (
              <dd key={way}>
                <strong className={`toned tone-${way === "stop" ? "bad" : "good"}`}>
                  {formatNumber(preview[key][way])}
                </strong>{" "}
                <span className="nowrap">{verbs[way]}</span>
              </dd>
            ))}
          </div>
        );
      })}
    </dl>
  );
}

const MAX_LIFTS = 5;

function Lifts({ words, lifts }: { words: Vocabulary; lifts: Preview["lifts"] }): ReactNode {
  return (
    <ul>
      {lifts.map((lift) => (
        <li key={JSON.stringify(lift)}>
          {lift.isNew && <strong>New: </strong>}
          <bdi>{targetLabel(lift.group)}</bdi> loosens {words.setting(lift.key)} (<bdi>{fromTo(words, lift)}</bdi>) for{" "}
          {countPeople(lift.count)} in <bdi>{targetLabel(lift.orgUnit)}</bdi>.
        </li>
      ))}
    </ul>
  );
}

export function Impact({ preview }: { preview: Preview }): ReactNode {
  const words = useVocabulary();
  const { people, lifts } = preview;
  const outcomes = AFFECTED.flatMap(({ key, noun }) =>
    preview[key].transitions.map(({ from, to, what, count: amount }) => {
      const about = what === null ? "" : ` (${words.entry(key === "agents" ? "agents" : "sources", what)})`;
      return `${count(amount, noun)}${about}: ${outcomeLabel(from)} → ${outcomeLabel(to)}`;
    }),
  );
  const doubts = AFFECTED.flatMap(({ key, noun }) =>
    preview[key].cannotTell.map((row) => `${count(row.count, noun)} ${row.message}`),
  );
  return (
    <section className="stack tight" aria-label="Impact">
      <h3>Impact</h3>
      <Summary preview={preview} />
      {people.settings.length > 0 && (
        <ul className="card list small">
          {people.settings.map((row) => {
            const [direction, tone] = DIRECTIONS[row.direction];
            const others = row.count - row.examples.length;
            return (
              <li key={row.key + row.agent + row.change}>
                <div className="grow">
                  <strong>{words.setting(row.key)}</strong>
                  {row.agent && ` with ${holderLabel({ kind: "agentCeiling", name: row.agent, deleted: false })}`}:{" "}
                  <bdi>{inWords(words, row)}</bdi> for {countPeople(row.count)}
                  <p className="muted caption">
                    <bdi>{row.examples.join(", ")}</bdi>
                    {others > 0 && ` and ${formatNumber(others)} more`}
                  </p>
                </div>
                <Badge tone={tone}>{direction}</Badge>
              </li>
            );
          })}
        </ul>
      )}
      {preview.calls.redacted > 0 && (
        <p className="small">{count(preview.calls.redacted, "call")} would have had values redacted.</p>
      )}
      {people.dormant > 0 && (
        <p className="muted small">
          The settings also change for {countPeople(people.dormant)} for whom the service stays off, so it makes no
          difference to them yet.
        </p>
      )}
      {lifts.length > 0 && (
        <Notice
          tone={lifts.some(({ isNew }) => isNew) ? "warn" : "neutral"}
          title="These groups allow more than their members’ organizational units do"
        >
          <Lifts words={words} lifts={lifts.slice(0, MAX_LIFTS)} />
          {lifts.length > MAX_LIFTS && (
            <More label={`${formatNumber(lifts.length - MAX_LIFTS)} more`}>
              <Lifts words={words} lifts={lifts.slice(MAX_LIFTS)} />
            </More>
          )}
        </Notice>
      )}
      {doubts.length > 0 && <Notice title="Not included in these counts">{doubts.join("\n")}</Notice>}
      {outcomes.length > 0 && (
        <More label="Every outcome that changes">
          <p className="small lines">{outcomes.join("\n")}</p>
        </More>
      )}
    </section>
  );
}
