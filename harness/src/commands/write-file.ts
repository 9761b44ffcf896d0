import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { BadInput } from "../input/bad-input.ts";

/** Makes the folders on the way. Throws `BadInput`. */
export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new BadInput(
      `Cannot write ${path} (${(error as NodeJS.ErrnoException).code}). Give the path of a file in a folder that you may write to.`,
    );
  }
}
