import { arch, availableParallelism, cpus, totalmem, type } from 'node:os'

export function describeHardware() {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unknown CPU'}`
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
  return `Measured on ${processor}, ${memory}, ${type()} ${arch()}, Node ${process.versions.node}.`
}
