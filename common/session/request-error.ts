import { MazeError } from '../maze/error.ts'
import type { Failure } from '../protocol/requests.ts'

export type RequestFailure = Failure | 'offline' | 'unanswered'

const WORDS: Readonly<Record<RequestFailure, string>> = {
  offline: 'This needs a connection to the server, and there is none just now.',
  unanswered: 'The server did not answer. It may or may not have done this.',
  malformed: 'The server did not understand the request. Reload the page and try again.',
  forbidden: 'You are not allowed to do this in this room.',
  'not-found': 'The room no longer has that person, version or moment.',
  'too-many': 'The room already has as many of these as it may. Remove one first.',
  'too-late': 'The lesson has moved on.',
  'question-open': 'A question has been asked meanwhile, and this would discard it.',
  'race-on': 'A race is on.',
  'bad-walk': 'The server has another walk of yours, or this one goes through a wall.',
  'no-group': 'The room no longer has that group.',
  'too-large': 'A maze for groups may have as many cells as 512×512, and this one has more.',
  'too-many-rooms': 'Each group is a room, and this address has made too many. Try again later.',
  full: 'The storage limit has been reached.',
  'too-fast': 'That was too many requests at once. Wait a moment and try again.',
  unavailable: 'The server has trouble with its storage. Try again in a moment.',
}

export class RequestError extends MazeError {
  constructor(readonly failure: RequestFailure) {
    super(WORDS[failure])
  }
}
