import { DrivePicker, DrivePickerDocsView } from "@googleworkspace/drive-picker-react";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { api, type Inputs, type Outputs } from "../api/client.ts";
import { toast } from "../ui/toast.tsx";

export type PickResult = Outputs["me"]["files"]["pick"][number];
type Chosen = Inputs["me"]["files"]["pick"]["files"];

/** The Picker component loads Google's script only if `gapi` is missing, so the configured address goes first. */
function loadScript(src: string): Promise<void> {
  if ("gapi" in window) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const onerror = (): void =>
      reject(new Error("Google’s file picker could not be loaded. Allow it in any content blocker, then try again."));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: () => resolve(), onerror }));
  });
}

async function preparePicker(): Promise<Outputs["me"]["files"]["picker"]> {
  const access = await api.me.files.picker.mutate();
  await loadScript(access.scriptUrl);
  return access;
}

interface Picking {
  open(): void;
  /** Picks files that Google has already granted, without the Picker. */
  pick(files: Chosen): void;
  isPending: boolean;
  results: PickResult[] | undefined;
  dismiss(): void;
  /** To be rendered anywhere on the page. */
  picker: ReactNode;
}

/** Opens Google's Picker and has the server confirm what was chosen. With `fileId`, it offers that file alone. */
export function usePicker({ agentId, fileId }: { agentId?: string | undefined; fileId?: string } = {}): Picking {
  const access = useMutation({ mutationFn: preparePicker, gcTime: 0 });
  const saving = useMutation({ mutationFn: (files: Chosen) => api.me.files.pick.mutate({ files, agentId }) });
  const close = access.reset;

  // The React wrapper has no handler for this event, and it does not bubble.
  useEffect(() => {
    const fail = (): void => {
      close();
      toast(
        "Google’s file picker reported an error. Try again; if it persists, ask an admin to check its API key.",
        "bad",
      );
    };
    document.addEventListener("picker-error", fail, true);
    return () => document.removeEventListener("picker-error", fail, true);
  }, [close]);

  // Thumbnails need a wider scope than drive.file.
  const view = { mode: "LIST", "include-folders": "true", "select-folder-enabled": "true" } as const;
  const picker = access.data && (
    <DrivePicker
      app-id={access.data.appId}
      client-id={access.data.clientId}
      developer-key={access.data.apiKey}
      oauth-token={access.data.token}
      origin={location.origin}
      multiselect={!fileId}
      max-items={1000}
      onCanceled={() => close()}
      onPicked={({ detail }) => {
        close();
        const docs: { id: string; resourceKey?: string }[] = detail.docs ?? [];
        if (docs.length > 0) saving.mutate(docs.map(({ id, resourceKey }) => ({ id, resourceKey })));
      }}
    >
      {fileId ? (
        <DrivePickerDocsView {...view} file-ids={fileId} />
      ) : (
        [
          <DrivePickerDocsView key="mine" {...view} />,
          <DrivePickerDocsView key="drives" {...view} enable-drives="true" />,
        ]
      )}
    </DrivePicker>
  );
  return {
    open: () => access.mutate(),
    pick: saving.mutate,
    isPending: access.isPending || saving.isPending,
    results: saving.data,
    dismiss: saving.reset,
    picker,
  };
}
