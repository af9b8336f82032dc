// What the phone app's page, its Python worker and its service worker say to each other.

interface ListedFile {
  name: string;
  /** Its name on the host, where it may be compressed. */
  address: string;
  size: number;
  hash: string;
}

declare const FILES: ListedFile[];

interface PageRequest {
  id: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Uint8Array;
}

interface PageReply {
  id: string;
  status: number;
  headers?: [string, string][];
  body?: Uint8Array<ArrayBuffer>;
}

type FromPython = { isNew: boolean } | { stopped: string } | { isFull: boolean } | { file: File };

type Pyodide = any;
