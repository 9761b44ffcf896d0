import {
  File,
  FileSpreadsheet,
  FileSymlink,
  FileText,
  Folder,
  Image,
  type LucideIcon,
  Presentation,
  Video,
} from "lucide-react";
import type { ReactNode } from "react";
import { Tile, type Tone } from "../ui/status.tsx";

const TYPES: [RegExp, LucideIcon, Tone][] = [
  [/\.folder$/, Folder, "neutral"],
  [/\.shortcut$/, FileSymlink, "neutral"],
  [/spreadsheet|excel|csv/, FileSpreadsheet, "good"],
  [/presentation|powerpoint/, Presentation, "warn"],
  [/pdf/, FileText, "bad"],
  [/document|msword|^text\//, FileText, "accent"],
  [/^image\/|\.drawing$/, Image, "neutral"],
  [/^video\//, Video, "neutral"],
];

export function FileIcon({ mimeType }: { mimeType: string }): ReactNode {
  const [, icon = File, tone] = TYPES.find(([pattern]) => pattern.test(mimeType)) ?? [];
  return <Tile icon={icon} tone={tone} />;
}
