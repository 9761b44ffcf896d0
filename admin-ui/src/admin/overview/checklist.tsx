import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/status.tsx";
import { DIRECTORY_HREF } from "../directory-health.tsx";

type Progress = NonNullable<Outputs["overview"]["health"]["checklist"]>;

const STEPS: { key: keyof Progress; title: string; why: string; href: string; action: string; optional?: true }[] = [
  {
    key: "directorySynced",
    title: "Sync the directory",
    why: "Picket reads your organizational units (OUs), people and groups from Google, so that you can set policy for them.",
    href: DIRECTORY_HREF,
    action: "Open directory settings",
  },
  {
    key: "serviceOn",
    title: "Turn the service on for an OU",
    why: "Nobody’s agent can use Drive until you do. Start with a small OU or a pilot group.",
    href: "/admin/policy",
    action: "Open policy",
  },
  {
    key: "sharedDrivesApproved",
    title: "Approve shared drives",
    why: "Files in a shared drive are refused until that drive is approved.",
    href: "/admin/sources",
    action: "Open sources",
    optional: true,
  },
  {
    key: "agentConnected",
    title: "Connect an agent",
    why: "Connect an agent of your own, pick a file and ask the agent to read it.",
    href: "/agents",
    action: "See how",
  },
];

export const isSetUp = (progress: Progress): boolean => STEPS.every(({ key, optional }) => optional || progress[key]);

export function Checklist({ progress }: { progress: Progress }): ReactNode {
  const next = STEPS.find(({ key }) => !progress[key]);
  return (
    <Section
      title="Set up Picket"
      description={`${STEPS.filter(({ key }) => progress[key]).length} of ${STEPS.length} steps done`}
    >
      <ol className="card list">
        {STEPS.map((step, index) => (
          <li key={step.key}>
            <span className={`tile round tone-${progress[step.key] ? "good" : "neutral"}`}>
              {progress[step.key] ? <Check /> : index + 1}
            </span>
            <div className="grow">
              <strong>{step.title}</strong> {step.optional && <span className="muted small">Optional</span>}
              <p className="muted small">{step.why}</p>
            </div>
            {progress[step.key] ? (
              <Badge tone="good">Done</Badge>
            ) : (
              <LinkButton variant={step === next ? "primary" : "secondary"} href={step.href}>
                {step.action}
              </LinkButton>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}
