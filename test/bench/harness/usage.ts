// What another process has used, all its threads included. It needs Linux.

import { readFileSync } from 'node:fs'

const MS_A_TICK = 10

export function cpuMsOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ')
  const [user, system] = fields.slice(11, 13).map(Number)
  return (user + system) * MS_A_TICK
}

/** The most that was ever resident. */
export function peakMegabytesOf(pid) {
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))
  return (kibibytes * 1024) / 1e6
}
