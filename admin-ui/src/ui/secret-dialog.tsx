import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Snippet } from "./snippet.tsx";
import { Notice } from "./status.tsx";

interface SecretProps {
  /** Such as "key". */
  noun: string;
  secret: string;
  onClose(): void;
  children?: ReactNode;
}

export function SecretDialog({ noun, secret, onClose, children }: SecretProps): ReactNode {
  const done = (
    <Button variant="primary" onPress={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog size="large" title={`Your new ${noun}`} footer={done} onClose={onClose}>
      <Notice tone="warn">Copy it now, and keep it like a password. Picket cannot show it again.</Notice>
      <Snippet label={`the ${noun}`}>{secret}</Snippet>
      {children}
    </Dialog>
  );
}
