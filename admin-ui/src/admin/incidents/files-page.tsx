import { useQuery } from "@tanstack/react-query";
import { EyeOff, FileSearch, Files, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-aria-components/Link";
import { type Outputs, trpc } from "../../api/client.ts";
import { navigate } from "../../shell/navigate.ts";
import { useSession } from "../../shell/session.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge, Notice } from "../../ui/status.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { count, countPeople, formatNumber } from "../../words/format.ts";
import { auditHref, personHref } from "../links.tsx";
import { FreezeButton, FrozenNotice } from "./freeze.tsx";
import { fileHref } from "./links.ts";

type Exposure = Outputs["incidents"]["exposure"];

const PAGE_ROWS = 25;

const PERSON: Column<{ user: string; userId: string }> = {
  title: "Person",
  cell: ({ user, userId }) => (
    <Link href={personHref(userId)} className="subtle">
      <Name>{user}</Name>
    </Link>
  ),
};

const AGENT: Column<{ agent: string; agentName: string | null; revoked?: boolean }> = {
  title: "Agent",
  cell: ({ agent, agentName, revoked }) => (
    <>
      <span className="row">
        <Name>{agentName ?? agent}</Name>
        {revoked && <Badge>Revoked</Badge>}
      </span>
      <Name muted>{agent === "key" ? "Key" : agent}</Name>
    </>
  ),
};

/** A handbook can have thousands of readers. */
function PagedTable<Item>({
  items,
  ...table
}: Parameters<typeof Table<NoInfer<Item>>>[0] & { items: Item[] }): ReactNode {
  const paging = usePaging<number>();
  const start = Math.min(paging.cursor ?? 0, Math.max(0, items.length - 1));
  const end = start + PAGE_ROWS;
  return (
    <>
      <Table {...table} items={items.slice(start, end)} />
      <Pager paging={paging} next={end < items.length ? end : null} />
    </>
  );
}

function summary({ disclosures, picks, copies }: Exposure): string {
  const agentsWith = (wanted: string): Set<string> =>
    new Set(disclosures.flatMap(({ level, agentId }) => (level === wanted ? agentId : [])));
  const content = agentsWith("content");
  const nameOnly = [...agentsWith("name")].filter((id) => !content.has(id));
  return [
    `${count(content.size, "agent")} got its content, and ${formatNumber(nameOnly.length)} got only its name.`,
    `Agents made ${count(copies.length, "copy", "copies")} of it.`,
    `It is picked by ${countPeople(picks.length)}.`,
  ].join(" ");
}

function Found({ exposure }: { exposure: Exposure }): ReactNode {
  const { can } = useSession();
  const { file, name, picks, disclosures, copies, unknown, shortcutTo } = exposure;
  return (
    <>
      <div className="card padded stack tight">
        <h2>
          <Name>{name ?? file}</Name>
        </h2>
        <p className="muted">{summary(exposure)}</p>
        <div className="row wrap">
          <FreezeButton kind="file" target={file} label={name ?? file} />
          <LinkButton icon={ScrollText} href={auditHref({ file })}>
            Audit rows
          </LinkButton>
        </div>
      </div>
      <FrozenNotice kind="file" target={file} />
      {shortcutTo && (
        <Notice title="This is a shortcut">
          What agents read through it is recorded under{" "}
          <Link href={fileHref(shortcutTo)}>the file that it points to</Link>.
        </Notice>
      )}
      {!shortcutTo && picks.length + disclosures.length === 0 && (
        <Notice title="Picket has no record of this id">
          The log knows files only by their ids. If you typed the file’s name, paste its link instead.
        </Notice>
      )}
      {!can.seeWorkspace && (
        <Notice>This page covers only the people in the organizational units that you manage.</Notice>
      )}
      {unknown.length > 0 && (
        <Notice tone="warn" title="This report may be incomplete">
          {unknown.join(" ")}
        </Notice>
      )}
      <Section title="Agents that got it">
        <PagedTable
          label="Agents that got it"
          items={disclosures}
          keyOf={({ userId, agentId, level }) => `${userId} ${agentId} ${level}`}
          empty={<Empty icon={EyeOff} title="The log has no record of an agent getting it" />}
          columns={[
            PERSON,
            AGENT,
            {
              title: "Got",
              width: 6.5,
              cell: ({ level }) => (level === "content" ? <Badge tone="warn">Content</Badge> : <Badge>Name</Badge>),
            },
            { title: "First", width: 8.5, titledOnPhone: true, cell: ({ first }) => <When at={first} /> },
            { title: "Last", width: 8.5, titledOnPhone: true, cell: ({ last }) => <When at={last} /> },
            {
              title: "Calls",
              kind: "number",
              width: 5,
              cell: ({ calls, agentId }) => <Link href={auditHref({ file, agentId })}>{formatNumber(calls)}</Link>,
            },
          ]}
        />
      </Section>
      {copies.length > 0 && (
        <Section
          title="Copies that agents made"
          description="Open each copy to see which agents got it. Freezing this file does not freeze its copies."
        >
          <PagedTable
            label="Copies that agents made"
            items={copies}
            keyOf={(copy) => copy.file}
            empty={null}
            columns={[
              {
                title: "Copy",
                cell: (copy) => (
                  <Link href={fileHref(copy.file)}>
                    <Name>{copy.file}</Name>
                  </Link>
                ),
              },
              PERSON,
              AGENT,
              { title: "Made", width: 8.5, titledOnPhone: true, cell: ({ at }) => <When at={at} /> },
            ]}
          />
        </Section>
      )}
      <Section title="Picked by">
        <PagedTable
          label="Picked by"
          items={picks}
          keyOf={({ userId }) => userId}
          empty={<Empty icon={Files} title="Nobody has it picked now" />}
          columns={[
            PERSON,
            { title: "Picked", width: 8.5, titledOnPhone: true, cell: ({ pickedAt }) => <When at={pickedAt} /> },
          ]}
        />
      </Section>
    </>
  );
}

function LookUp({ file }: { file: string }): ReactNode {
  const [typed, setTyped] = useState(file);
  const query = useQuery(trpc.incidents.exposure.queryOptions({ file }, { enabled: file !== "" }));
  const submit = (): unknown => (typed.trim() === file ? query.refetch() : navigate(fileHref(typed.trim())));
  return (
    <div className="stack">
      <Form className="row" isIncomplete={!typed.trim()} onSubmit={submit}>
        {(submitButton) => (
          <>
            <div className="grow">
              <TextField
                label="File"
                hideLabel
                placeholder="Paste a Drive link or file id"
                value={typed}
                onChange={setTyped}
              />
            </div>
            <Button {...submitButton} variant="primary">
              Look up
            </Button>
          </>
        )}
      </Form>
      {file ? (
        <Loaded query={query}>{(exposure) => <Found exposure={exposure} />}</Loaded>
      ) : (
        <div className="card">
          <Empty icon={FileSearch} title="Look up a file">
            This page uses only Picket’s own records, so it also works for files that you cannot open in Drive.
          </Empty>
        </div>
      )}
    </div>
  );
}

export default function FilesPage(): ReactNode {
  const [{ file = "" }] = useUrlState();
  return (
    <Page
      title="Files"
      description="See which agents got a file’s name or content, who has picked it, and which copies agents have made of it."
    >
      <LookUp key={file} file={file} />
    </Page>
  );
}
