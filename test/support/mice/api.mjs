import { readSync, writeSync } from 'node:fs'

export function tell(command) {
  writeSync(1, `${command}\n`)
}

export function ask(command) {
  tell(command)
  const answer = Buffer.alloc(32)
  return answer.toString('utf8', 0, readSync(0, answer)).trim()
}

export const isTrue = (command) => ask(command) === 'true'
