import { DEPLOY_PROGRAMS, getProgram } from './programs.ts'

/** Runs once before the tests that need these, so that no two of them install at the same time. */
export default function getPrograms() {
  for (const name of DEPLOY_PROGRAMS) getProgram(name)
}
