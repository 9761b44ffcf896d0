import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/status.tsx";
import { useDialog } from "../ui/use-dialog.ts";

export function PauseSwitch(): ReactNode {
  const { paused, can } = useSession();
  const [dialog, open] = useDialog();
  if (!can.manageWorkspace) return null;
  const verb = paused ? "Resume" : "Pause";
  const confirm = (close: () => void): ReactNode => (
    <ActionDialog
      title={`${verb} all agents?`}
      action={verb}
      danger={!paused}
      run={() => (paused ? api.policy.resume : api.policy.pause).mutate()}
      onClose={close}
    >
      <p>
        {paused
          ? "Agents can use Drive again at once, as far as policy allows."
          : "Every agent in the Workspace will be refused from its next call on, until a super admin resumes them. The policy, people’s picks and their connections all stay as they are."}
      </p>
    </ActionDialog>
  );
  return (
    <>
      <Button icon={paused ? Play : Pause} variant={paused ? "primary" : "secondary"} onPress={() => open(confirm)}>
        {verb} all agents
      </Button>
      {dialog}
    </>
  );
}

export function PausedNotice(): ReactNode {
  if (!useSession().paused) return null;
  return (
    <Notice tone="warn" title="All agents are paused">
      Every call is refused, whatever the policy says, until a super admin resumes agents on the Overview page.
    </Notice>
  );
}
