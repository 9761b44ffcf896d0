import { X } from "lucide-react";
import type { ReactNode } from "react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components/Toast";
import { Button } from "./button.tsx";
import { TONE_ICONS, type Tone } from "./status.tsx";

const queue = new ToastQueue<{ message: string; tone: Tone }>({ maxVisibleToasts: 3 });

/** Good news leaves by itself; anything else waits to be read. */
export function toast(message: string, tone: Tone = "good"): void {
  queue.add({ message, tone }, { timeout: tone === "good" ? 5000 : undefined });
}

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast: entry }) => {
        const Icon = TONE_ICONS[entry.content.tone];
        return (
          <Toast toast={entry} className={`toast row tone-${entry.content.tone}`}>
            <Icon className="toned" />
            <ToastContent className="grow">
              <Text slot="title">{entry.content.message}</Text>
            </ToastContent>
            <Button slot="close" variant="quiet" icon={X} aria-label="Dismiss" />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
