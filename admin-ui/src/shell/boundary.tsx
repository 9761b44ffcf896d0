import { Component, type ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";

/** Catches a page that cannot be drawn, most often because an upgrade has replaced its script. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="page">
        <Notice
          tone="bad"
          title="This page could not be shown"
          action={<Button onPress={() => location.reload()}>Reload</Button>}
        >
          Picket may have been updated, or the connection lost. Reload the page to carry on.
        </Notice>
      </div>
    );
  }
}
