import { ErrorCodes, Position, ResponseError } from 'vscode-languageserver';

/** A command's argument is whatever the client sent. */
export function positionOf(value: unknown): Position {
  if (Position.is(value)) return value;
  throw new ResponseError(ErrorCodes.InvalidParams, "'position' takes a line and a character");
}
