import { ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.tsx";
import { useDialog } from "../../ui/use-dialog.ts";

async function revoke(user: string): Promise<void> {
  const { revokedAtGoogle } = await api.incidents.revokeUser.mutate({ user });
  if (revokedAtGoogle) toast("All access is revoked");
  else
    toast(
      "All access is revoked and Picket has erased its tokens, but Google still lists Picket among this account’s connections.",
      "warn",
    );
}

export function RevokePersonButton({ userId, email }: { userId: string; email: string }): ReactNode {
  const [dialog, open] = useDialog();
  const confirm = (close: () => void): ReactNode => (
    <ActionDialog
      title="Revoke all access?"
      action="Revoke all access"
      danger
      run={() => revoke(userId)}
      onClose={close}
    >
      <p>
        This signs <bdi>{email}</bdi> out of Picket, and revokes their agents, keys and admin tokens. It also
        disconnects their Drive and removes all their picks. You cannot undo it.
      </p>
      <p>They can still sign in and set everything up again. To prevent that, freeze them too.</p>
    </ActionDialog>
  );
  return (
    <>
      <Button icon={ShieldOff} onPress={() => open(confirm)}>
        Revoke all access
      </Button>
      {dialog}
    </>
  );
}
