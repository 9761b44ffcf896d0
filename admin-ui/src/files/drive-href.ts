/** Where Drive shows a file, a folder or a shared drive. */
export const driveHref = (id: string): string => `https://drive.google.com/open?id=${encodeURIComponent(id)}`;
