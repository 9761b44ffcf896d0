import { OPERATIONS, toolNamed } from "@picket/server/rules/decision/operations.ts";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Tile, TONE_ICONS } from "../../ui/status.tsx";
import { RuleLinks, ruleHref } from "../links.tsx";
import { useVocabulary } from "../policy/vocabulary.ts";
import { Answers, headlineOf } from "./headline.tsx";
import { Pipeline } from "./pipeline.tsx";
import { ReasonCode } from "./reason-code.tsx";

type Explanation = Outputs["explain"]["file"];
type Step = Explanation["checks"][number];

/** Where an admin can act on a refusal, if it is theirs to act on. */
function wayOut({ reason, paused, settings }: Explanation, step: Step): [string, string] | undefined {
  if (reason === "service_off" && paused) return ["/admin", "Open the Overview"];
  if (reason === "source_not_approved") return ["/admin/sources", "Open Sources"];
  if (step.settings.length === 0 || step.stage === "pick") return undefined;
  const origin = settings.find(({ key }) => step.settings.includes(key))?.origins.at(-1);
  return [origin && step.settings.length === 1 ? ruleHref(origin) : "/admin/policy", "Open Policy"];
}

/** The call would take the file's content, and Picket has no findings from an earlier read to go by. */
function isUnread({ reason, tool, checks }: Explanation): boolean {
  const operation = toolNamed(tool)?.operation;
  if (reason !== "allowed" || !operation || OPERATIONS[operation].effect !== "content") return false;
  return checks.some(({ check, result }) => check === "sensitive_content" && result === "not_evaluated");
}

export function Verdict({ explanation }: { explanation: Explanation }): ReactNode {
  const { reason, cause, remedy, user, tool, file, checks, settings, revision } = explanation;
  const words = useVocabulary();
  const { tone, headline } = headlineOf(explanation);

  function detail(step: Step): ReactNode {
    // A pause is not the Service setting.
    const isPause = explanation.paused && step.check === "service_off";
    const used = isPause ? [] : settings.filter(({ key }) => step.settings.includes(key));
    const list = used.length > 0 && (
      <ul className="muted caption">
        {used.map(({ key, value, origins }) => (
          <li key={key}>
            {words.setting(key)}: <bdi>{words.value(key, value).join(", ")}</bdi> ·{" "}
            {origins.length > 0 ? (
              <>
                from <RuleLinks targets={origins} />
              </>
            ) : (
              "Picket’s default"
            )}
          </li>
        ))}
      </ul>
    );
    if (step.result !== "failed")
      return step.result === "passed" && used.length === 1 && step.check !== "not_picked" && list;
    const [href, label] = wayOut(explanation, step) ?? [];
    return (
      <>
        <p>{remedy}</p>
        {list}
        {href && (
          <div>
            <LinkButton href={href}>{label}</LinkButton>
          </div>
        )}
      </>
    );
  }

  return (
    <section className="card padded stack tight" aria-label="Verdict">
      <div className="row wide" role="status">
        <Tile tone={tone} icon={TONE_ICONS[tone]} />
        <div className="grow">
          <h2 className="verdict">{headline}</h2>
          <p className="muted small">
            <bdi>{file.name ?? file.id}</bdi>
            {file.source && (
              <>
                {" "}
                in <bdi>{words.entry("sources", file.source)}</bdi>
              </>
            )}
            , for <bdi>{user.email}</bdi> (<bdi>{user.orgUnit}</bdi>)
            {file.viaShortcut && ". It is a shortcut, so these checks are about the file that it points to"}
          </p>
        </div>
      </div>
      {cause && <p>{cause}</p>}
      {isUnread(explanation) && (
        <p>Explain does not open the file, so a real call could still be refused for sensitive content.</p>
      )}
      <Answers explanation={explanation} />
      {explanation.redaction && <p>{explanation.redaction}</p>}
      <Pipeline steps={checks} detail={detail} />
      <p className="muted caption">
        This answer is for the tool <code>{tool}</code>, under revision {revision} of the policy.
        {reason !== "allowed" && (
          <>
            {" "}
            The agent would be given the code <ReasonCode outcome={reason} />.
          </>
        )}
      </p>
    </section>
  );
}
