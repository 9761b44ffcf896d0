import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Dialog as AriaDialog, Heading } from "react-aria-components/Dialog";
import { Modal, ModalOverlay } from "react-aria-components/Modal";
import { Button } from "./button.tsx";
import { Form } from "./form.tsx";
import { Problem } from "./states.tsx";

interface Frame {
  title: ReactNode;
  size?: "large" | "drawer";
  onClose(): void;
  children: ReactNode;
}

const DOUBLE_CLICK_MS = 500;

function Overlay({ title, size, onClose, children, isDismissable }: Frame & { isDismissable?: boolean }): ReactNode {
  // A double click on whatever opens it ends with a click outside it.
  const [openedAt] = useState(() => performance.now());
  return (
    <ModalOverlay
      shouldCloseOnInteractOutside={() => performance.now() - openedAt > DOUBLE_CLICK_MS}
      isOpen
      isDismissable={isDismissable}
      onOpenChange={onClose}
      className="scrim"
    >
      <Modal className={`modal ${size ?? ""}`}>
        <AriaDialog className="dialog">
          <div className="dialog-head row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <Button variant="quiet" icon={X} aria-label="Close" onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

/** Open for as long as it is rendered. One with a footer stays open on a stray click outside it. */
export function Dialog({ children, footer, ...frame }: Frame & { footer?: ReactNode }): ReactNode {
  return (
    <Overlay {...frame} isDismissable={!footer}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div className="dialog-body stack scrolls" tabIndex={0}>
        {children}
      </div>
      {footer && <div className="dialog-foot row end wrap">{footer}</div>}
    </Overlay>
  );
}

interface ActionProps extends Frame {
  /** The words on the button, which say what it does. */
  action: string;
  danger?: boolean;
  isDisabled?: boolean;
  /** For a `run` that puts something else in the dialog's place. */
  staysOpen?: boolean;
  run(): Promise<unknown>;
}

/** A form or a confirmation. It closes once `run` succeeds, and otherwise shows why and keeps what was typed. */
export function ActionDialog({
  action,
  danger,
  isDisabled,
  staysOpen,
  run,
  children,
  ...frame
}: ActionProps): ReactNode {
  // `isPending` changes only at the next render, which a second press can beat.
  const running = useRef(false);
  const submission = useMutation({
    mutationFn: run,
    meta: { shownInPlace: true },
    onSuccess: () => staysOpen || frame.onClose(),
  });
  function submit(): void {
    if (running.current) return;
    running.current = true;
    submission.mutate(undefined, {
      onSettled() {
        running.current = false;
      },
    });
  }
  return (
    <Overlay {...frame}>
      <Form isIncomplete={isDisabled} onSubmit={submit}>
        {(submitButton) => (
          <>
            <div className="dialog-body stack">{children}</div>
            {submission.error && (
              <div className="dialog-error">
                <Problem error={submission.error} />
              </div>
            )}
            <div className="dialog-foot row end wrap">
              <Button onPress={frame.onClose}>Cancel</Button>
              <Button {...submitButton} variant={danger ? "danger" : "primary"} isPending={submission.isPending}>
                {action}
              </Button>
            </div>
          </>
        )}
      </Form>
    </Overlay>
  );
}
