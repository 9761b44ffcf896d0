import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.tsx";

type Disconnection = Outputs["me"]["disconnect"];

function report({ wasConnected, revokedAtGoogle, keptForDirectory }: Disconnection): void {
  if (revokedAtGoogle || !wasConnected) toast("Drive is disconnected");
  else if (keptForDirectory)
    toast(
      "Drive is disconnected. Google still lists Picket for this account, because the directory sync uses its consent.",
      "neutral",
    );
  else
    toast(
      "Drive is disconnected, but Google did not confirm it. Remove Picket from the Google account’s connections too.",
      "warn",
    );
}

export function DisconnectDialog({ run, onClose }: { run(): Promise<Disconnection>; onClose(): void }): ReactNode {
  return (
    <ActionDialog
      title="Disconnect Drive?"
      action="Disconnect Drive"
      danger
      run={() => run().then(report)}
      onClose={onClose}
    >
      <p>
        Agents lose access at once, and every pick is removed. The files stay in Drive, but each would have to be picked
        again.
      </p>
    </ActionDialog>
  );
}
