import { type ReactNode, useState } from "react";

type Render = (close: () => void) => ReactNode;

/** A slot for whichever dialog a page has open: render the first value, and call the second to fill it. */
export function useDialog(): [ReactNode, (render: Render) => void] {
  const [dialog, setDialog] = useState<ReactNode>(null);
  return [dialog, (render) => setDialog(render(() => setDialog(null)))];
}
