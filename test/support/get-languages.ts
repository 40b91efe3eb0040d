import { getProgram, LANGUAGE_PROGRAMS } from './programs.ts'

/** Runs once before the tests that need these, so that no two of them install at the same time. */
export default function getLanguages() {
  for (const name of LANGUAGE_PROGRAMS) getProgram(name)
}
