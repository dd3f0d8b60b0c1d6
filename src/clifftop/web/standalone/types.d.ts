// What `make site` says of the files that it wrote, and what the browser stores.

/** A file of the site. Its path is from the site's root, and changes whenever its content does. */
export interface SiteFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** `site.json`. Every older version reads it to update itself, so add to it, and change nothing. */
export interface Version {
  build: string;
  /** The most wanted first. */
  files: SiteFile[];
  /** By tag, the files that only a reader of that language downloads. */
  languages?: Record<string, SiteFile[]>;
  /** The paths that stay the same in every version. The page itself is the last. */
  front: string[];
}

/** What the page is told of its own version. */
export interface Own {
  build: string;
  /** By name. A pack is several files, compressed as one. */
  packs: Record<string, SiteFile>;
  languages: string[];
}

/** A stored game. Only Python reads the rest of it. */
export interface Row {
  id: string;
  revision: number;
}

/** How a call to the other side of a channel ended. */
export interface Outcome {
  value?: unknown;
  /** Words for the player, or for the console. Empty if all went well. */
  trouble: string;
}

/** The little of Pyodide that is used. */
export interface Pyodide {
  FS: FileSystem;
  pyimport(name: string): Record<string, (...values: unknown[]) => PythonValue>;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
}

export interface PythonValue {
  toJs(): unknown;
  destroy(): void;
  answer(request: string, upload?: Uint8Array): Promise<string>;
}
