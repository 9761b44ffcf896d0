import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import type { Option } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Select } from "../../ui/select.tsx";
import { distinctName } from "../../words/agents.ts";
import { optionFor, PersonChooser } from "../choosers.tsx";

export type Question = Partial<Record<"user" | "file" | "agentId" | "tool" | "folder" | "address", string | undefined>>;

const ACTIONS: Option[] = [
  { id: "read", label: "Read" },
  { id: "find", label: "Find passages" },
  { id: "query", label: "Query a table" },
  { id: "get", label: "See its details" },
  { id: "download", label: "Download" },
  { id: "permissions", label: "See permissions" },
  { id: "update", label: "Rename or describe" },
  { id: "edit", label: "Edit" },
  { id: "copy", label: "Copy" },
];

const ANY_AGENT: Option = { id: "any", label: "Any approved agent" };

/** A link from an audit row names the very tool and agent of its call, which the lists may lack. */
const including = (options: Option[], asked: Option): Option[] =>
  options.some(({ id }) => id === asked.id) ? options : [...options, asked];

async function agentsOf(email: string): Promise<Option[]> {
  const { people } = await api.people.search.query({ search: email });
  const person = people.find((each) => each.email === email);
  const agents = person ? await api.people.agents.query({ userId: person.id }) : [];
  return agents.map((agent) => ({ id: agent.id, label: distinctName(agent, agents) }));
}

export function QuestionForm({
  asked,
  isPending,
  onAsk,
}: {
  asked: Question;
  isPending: boolean;
  onAsk(question: Question): void;
}): ReactNode {
  const [question, setQuestion] = useState(asked);
  const { user, file = "", agentId = "any", tool = "read", folder = "", address = "" } = question;
  const change = (changes: Question): void => setQuestion((earlier) => ({ ...earlier, ...changes }));
  const agents = useQuery({
    queryKey: ["agents of", user],
    queryFn: () => agentsOf(user ?? ""),
    enabled: Boolean(user),
  });
  return (
    <Form
      className="card padded stack question"
      isIncomplete={!user}
      onSubmit={() =>
        onAsk({
          ...question,
          file: file.trim(),
          folder: (tool === "copy" && folder.trim()) || undefined,
          address: address.trim() || undefined,
        })
      }
    >
      {(submitButton) => (
        <>
          <TextField
            label="File"
            placeholder="Paste a Drive link or file id"
            isRequired
            value={file}
            onChange={(value) => change({ file: value })}
          />
          <PersonChooser
            label="Person"
            placeholder="Search by name or address"
            value={optionFor(user)}
            onChange={(person) => change({ user: person?.label, agentId: undefined })}
          />
          <Select
            label="Agent"
            options={including([ANY_AGENT, ...(agents.data ?? [])], {
              id: agentId,
              label: agents.data ? "A revoked agent" : "…",
            })}
            value={agentId}
            onChange={(id) => change({ agentId: id === "any" ? undefined : id })}
          />
          <Select
            label="Action"
            options={including(ACTIONS, { id: tool, label: tool })}
            value={tool}
            onChange={(id) => change({ tool: id })}
          />
          {tool === "copy" && (
            <TextField
              label="Into folder"
              placeholder="The top of My Drive"
              value={folder}
              onChange={(value) => change({ folder: value })}
            />
          )}
          <TextField
            label="From IP address"
            placeholder="Any allowed address"
            value={address}
            onChange={(value) => change({ address: value })}
          />
          <Button {...submitButton} variant="primary" isPending={isPending}>
            Explain
          </Button>
          <p className="muted caption">
            Picket asks Drive about the file as that person, and records your question in the audit log. It does not
            open the file, so it knows of sensitive content only if one of their agents has already read the file.
          </p>
        </>
      )}
    </Form>
  );
}
