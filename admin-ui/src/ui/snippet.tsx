import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    toast("The browser would not let Picket copy. Select the text and copy it yourself.", "bad");
  }
}

export function Snippet({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <figure className="snippet" aria-label={label}>
      <pre className="grow">{children}</pre>
      <Button variant="quiet" icon={Copy} aria-label={`Copy ${label}`} onPress={() => copy(children)} />
    </figure>
  );
}
