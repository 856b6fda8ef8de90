// Generated from Rust by `UPDATE_WIRE=1 cargo test --release`.

export type Answer = { steps: number | null, searchMs: number, };

export type Cell = [number, number];

export type Failure = { "code": "size" } | { "code": "outside", cell: Cell, rows: number, cols: number, } | { "code": "onWall", cell: Cell, } | { "code": "full" } | { "code": "cancelled" } | { "code": "io", cause: IoCause, detail: string, } | { "code": "atLine", line: number, error: Failure, } | { "code": "expected", form: string, found: string, } | { "code": "endsEarly", form: string, } | { "code": "repeated", first: number, } | { "code": "symbol", symbol: string, col: number, allowed: string, } | { "code": "rowLength", expected: number, found: number, } | { "code": "missingRows", expected: number, found: number, } | { "code": "extraRow", expected: number, } | { "code": "newerVersion", version: number, } | { "code": "otherMap", expected: [number, number], found: [number, number], } | { "code": "scenario" } | { "code": "unknownFormat" } | { "code": "emptyFile" } | { "code": "tooLarge", megabytes: number, } | { "code": "noFloor" } | { "code": "internal" };

export type IoCause = "notFound" | "denied" | "diskFull" | "other";

export type JobKind = "search";

export type Language = "en" | "zh";

export type Preferences = { language: Language, };

export type Running = { kind: JobKind, percent: number, 
/**
 * Whether it has run long enough for its progress to be shown.
 */
slow: boolean, };

export type Span = { first: number, cells: number, pixels: number, };

export type Status = { 
/**
 * Grows with each status, so that the page can drop one that arrives late.
 */
serial: number, 
/**
 * Changes whenever frames would look different.
 */
picture: number, rows: number, cols: number, start: Cell, end: Cell, job: Running | null, answer: Answer | null, failure: Failure | null, };

export type Viewport = { rows: Span, cols: Span, };
