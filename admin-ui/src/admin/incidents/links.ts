import { hrefOf } from "../../shell/use-url-state.ts";

export const fileHref = (file: string): string => hrefOf("/admin/files", { file });
