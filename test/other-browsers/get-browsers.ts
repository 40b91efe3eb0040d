import { getProgram } from '../support/programs.ts'

export default function getBrowsers() {
  for (const name of ['firefox', 'WebKitWebDriver', 'xvfb-run', 'xauth']) getProgram(name)
}
