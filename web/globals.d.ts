// What the site's scripts leave on `window` for each other and for the app. It is read only by the type check.

/** See storage.js. */
interface WhypixelStorage {
  prefix(): string;
  assetNames(): Promise<IDBValidKey[]>;
  readAsset(digest: string): Promise<Uint8Array | undefined>;
  writeAsset(digest: string, bytes: Uint8Array): Promise<number>;
  removeAsset(digest: string): Promise<undefined>;
  persist(): Promise<"lasting" | "at-risk" | "one-week">;
}

/** A file, or with none a folder, at the top of what was given. */
interface GivenItem {
  name: string;
  file?: File;
}

/** A file by its path from what was given, or the reason that the browser keeps it back. */
type ListedFile = [path: string, file: File | DOMException];

/** One drop, or one answer to a picker. See given.js. */
interface Given {
  items: GivenItem[];
  /** The files that can matter to an import. None is read. */
  list(signal: AbortSignal, onProgress: (files: number) => void): Promise<ListedFile[]>;
  /** Has the next `list` look at the disk again. False if the browser allows no second look. */
  forget(): boolean;
}

interface WhypixelGiven {
  takeDropped(): Given | undefined;
  pick(folder: boolean): Promise<Given | undefined>;
}

/** Why an import has no answer. src/ui/platform/importer/web.rs words it. */
type ImportFailure =
  | { failure: "refused"; message: { en: string; zh: string } }
  | { failure: "changed"; path: string }
  | { failure: "too-many-files"; path: string; most: number }
  | { failure: "not-fetched" | "other-release" | "out-of-memory" | "crashed" };

/** The choices as JSON, or the path and the bytes of each of a scene's files. */
type ImportAnswer = string | [string, Uint8Array<ArrayBuffer>][];

/** To the worker: its program, some of the files that came together, the end of those, or a question. */
type WorkerRequest =
  | { kind: "load"; script: string; wasm: string; release: string }
  | { kind: "files"; files: ListedFile[] }
  | { kind: "add" }
  | { kind: "ask"; path?: string };

/** The worker's one reply to each request. `unread` is the first file that the browser refused to read. */
interface WorkerReply {
  answer?: ImportAnswer;
  failed?: ImportFailure;
  unread?: string;
}

/** See importer.js. */
interface WhypixelImporter {
  /** Converts the file at `path`, or with none gives the choices. `answer` is rejected with an ImportFailure. */
  start(given: Given[], path: string | undefined, onProgress: (files: number) => void): { answer: Promise<ImportAnswer | undefined>; cancel(): void };
  addresses(): { worker: string; script: string; wasm: string };
  /** Kept once the importer has been fetched. */
  used: Promise<unknown>;
}

/** See course.js. */
interface WhypixelCourse {
  /** `answer` is rejected with an object whose `failure` src/ui/platform/fetch.rs words. */
  download(address: string, most: number, onProgress: (come: number, announced: number) => void): { answer: Promise<Uint8Array>; cancel(): void };
  /** The app stores such a file itself, so it is no part of the site's offline copy. */
  hasFetched(address: string): boolean;
}

/** A node of the app's accessibility tree. See src/ui/host/web/mirror/changes.rs. */
interface MirrorNode
  extends Record<"label" | "value" | "description" | "roleDescription" | "placeholder" | "language" | "popup" | "current", string | null>,
    Record<"number" | "min" | "max" | "step" | "level", number | null>,
    Record<"toggled" | "selected" | "expanded", boolean | null>,
    Record<"disabled" | "readOnly" | "modal" | "live" | "focusable" | "clickable", boolean> {
  id: string;
  /** AccessKit's name for it. */
  role: string;
  children: string[];
  /** Left, top, right and bottom. */
  rect: number[] | null;
}

interface MirrorChanges {
  state: { address: string; root: string; focus: string; isHeld: boolean; selection: [number, number] | null };
  changed: MirrorNode[];
  removed: string[];
}

/** See src/ui/host/web/mirror/requests.rs. */
type MirrorRequest =
  | { focus: string }
  | { click: string }
  | { setNumber: [string, number] }
  | { setText: [string, string] }
  | { select: [number, number] }
  | { type: string }
  | { compose: string }
  | { paste: string }
  | "copy"
  | { key: [string, string, boolean, boolean[]] };

interface Mirrored {
  element: HTMLElement;
  node: MirrorNode;
  field?: MirrorField;
}

/** See mirror-elements.js. */
interface MirrorElements {
  get(id: string): Mirrored | undefined;
  of(element: EventTarget | null): Mirrored | undefined;
  apply(changes: MirrorChanges): void;
}

/** See mirror-field.js. */
interface MirrorField {
  show(text: string, selection: [number, number] | null): void;
  sendSelection(): void;
  sendEdit(): void;
  handOver(): void;
  isForApp(event: KeyboardEvent): boolean;
}

/** See parts.js. A part that the site does not have counts as here. */
interface WhypixelParts {
  addresses(): string[];
  load(...names: string[]): Promise<void>;
  /** Loads the parts that are kept for use offline. `loadNow` could not, since its request passes no service worker. */
  loadKept(): Promise<void>;
  /** Loads what the page at an address such as `#/sandbox` needs. */
  loadFor(address: string): Promise<void>;
  /** Starts to fetch the part, unless it is here or has just failed. */
  ask(name: string, showsProgress: boolean): "here" | "coming" | "failed";
  /** Holds the page until the part of this number is here. */
  loadNow(index: number): void;
  /** Waits a while, and then loads every part that the visitor may want. */
  fetchAhead(): Promise<void>;
}

interface Window {
  WhypixelElements: new (root: HTMLElement) => MirrorElements;
  WhypixelField: new (element: HTMLInputElement | HTMLTextAreaElement, send: (request: MirrorRequest) => void) => MirrorField;
  whypixelMirror(canvas: HTMLCanvasElement, wake: () => void): { take(): string | undefined; show(changes: string): void };
  whypixelCourse: WhypixelCourse;
  whypixelParts: WhypixelParts;
  whypixelStorage: WhypixelStorage;
  whypixelGiven: WhypixelGiven;
  whypixelImporter: WhypixelImporter;
  /** What the app's program exports, once it has loaded. */
  wasmBindings: { release(): string; partsFor(address: string): string[]; is_worth_listing(path: string): boolean; most_files(): number };
}

// The rest exists only in import-worker.js.

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

/** See src/worker.rs. Its methods throw a refusal as a string of JSON. */
interface WasmImporter {
  add(paths: string[], first: number): void;
  choices(): string;
  convert(path: string): [string, Uint8Array<ArrayBuffer>][];
}

declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  release(): string;
  Importer: new () => WasmImporter;
};
