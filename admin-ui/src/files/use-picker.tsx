import { DrivePicker, DrivePickerDocsView } from "@googleworkspace/drive-picker-react";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { api, type Inputs, type Outputs } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { leaveForPicker, takeChosenFiles } from "./redirect-picker.ts";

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
  /** Opens the Picker among a folder's files, since picking a folder never picks them. */
  openIn(folderId: string): void;
  /** Picks files that Google has already granted, without the Picker. */
  pick(files: Chosen): void;
  isPending: boolean;
  results: PickResult[] | undefined;
  dismiss(): void;
  /** The Picker while it is open, and afterwards the offer of another way if nothing was chosen. */
  picker: ReactNode;
}

/** Opens Google's Picker and has the server confirm what was chosen. With `fileId`, it offers that file alone. */
export function usePicker({ agentId, fileId }: { agentId?: string | undefined; fileId?: string } = {}): Picking {
  const [folderId, setFolderId] = useState<string>();
  // A Picker that cannot get at its cookies tells only the person, so to this page it looks as if they had closed it.
  const [ended, setEnded] = useState<"closed" | "failed">();
  const access = useMutation({ mutationFn: preparePicker, gcTime: 0, onError: () => setEnded("failed") });
  const saving = useMutation({ mutationFn: (files: Chosen) => api.me.files.pick.mutate({ files, agentId }) });
  const [close, save] = [access.reset, saving.mutate];

  function open(folder?: string): void {
    setFolderId(folder);
    setEnded(undefined);
    access.mutate();
  }

  useEffect(() => {
    const chosen = takeChosenFiles();
    if (chosen.length > 0) save(chosen.map((id) => ({ id })));
  }, [save]);

  // The React wrapper has no handler for this event, and it does not bubble.
  useEffect(() => {
    const fail = (): void => {
      close();
      setEnded("failed");
    };
    document.addEventListener("picker-error", fail, true);
    return () => document.removeEventListener("picker-error", fail, true);
  }, [close]);

  const otherWay = ended && (
    <Notice
      tone={ended === "failed" ? "warn" : "neutral"}
      title={ended === "failed" ? "Google’s file picker did not work here" : "Did Google’s file picker not work?"}
      action={<Button onPress={() => leaveForPicker(fileId ?? folderId)}>Pick on Google’s page</Button>}
    >
      It needs third-party cookies, which some browsers block. You can pick on Google’s own page instead.
    </Notice>
  );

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
      onCanceled={() => {
        close();
        setEnded("closed");
      }}
      onPicked={({ detail }) => {
        close();
        const docs: { id: string; resourceKey?: string }[] = detail.docs ?? [];
        if (docs.length > 0) saving.mutate(docs.map(({ id, resourceKey }) => ({ id, resourceKey })));
      }}
    >
      {fileId || folderId ? (
        <DrivePickerDocsView {...view} file-ids={fileId} parent={folderId} />
      ) : (
        [
          <DrivePickerDocsView key="mine" {...view} />,
          <DrivePickerDocsView key="drives" {...view} enable-drives="true" />,
        ]
      )}
    </DrivePicker>
  );
  return {
    open: () => open(),
    openIn: open,
    pick: saving.mutate,
    isPending: access.isPending || saving.isPending,
    results: saving.data,
    dismiss: saving.reset,
    picker: picker || otherWay,
  };
}
