/** The errors that the package throws. A value of the wrong type is a plain `TypeError`. */

/** Where in a text a mistake lies, counted from 1. */
export interface TextPosition {
  line: number;
  column: number;
}

/** The base of every error of this package. The game is as it was before the call. */
export class GridGamesError extends Error {
  override name = "GridGamesError";
  /** In a text, the line from 1; otherwise 0. */
  readonly line: number;
  /** In a text, the column from 1; otherwise 0. */
  readonly column: number;

  constructor(message: string, position?: TextPosition) {
    super(message);
    this.line = position?.line ?? 0;
    this.column = position?.column ?? 0;
  }
}

/** A value is out of range, a cell is off the board, or the rules cannot hold. */
export class ArgumentError extends GridGamesError {
  override name = "ArgumentError";
}

/** A save, replay or text is malformed. */
export class FormatError extends GridGamesError {
  override name = "FormatError";
}

/** A save or replay comes from a newer release. */
export class VersionError extends GridGamesError {
  override name = "VersionError";
}

/** A stated limit on size or work was reached. */
export class LimitError extends GridGamesError {
  override name = "LimitError";
}

/** The module's memory is full. */
export class OutOfMemoryError extends GridGamesError {
  override name = "OutOfMemoryError";
}

/** An object was used after `close()`, or a lent game after its loan. */
export class ClosedError extends GridGamesError {
  override name = "ClosedError";
}

/** A callback tried to change or close something that its own call is using. */
export class ReentryError extends GridGamesError {
  override name = "ReentryError";
}
