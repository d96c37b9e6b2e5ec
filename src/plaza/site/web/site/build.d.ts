/** The build writes build.js, and puts `RELEASE` at the top of the service worker. */

type Download = { path: string; bytes: number };

export const BUILD: {
  parts: Record<"pyodide" | "libraries" | "plaza", Download>;
  later: Download;
  answers: { name: string; args: object; path: string }[];
};

declare global {
  const RELEASE: { version: string; hashes: Record<string, string> };
}
