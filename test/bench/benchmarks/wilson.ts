// Wilson's generator on a strip, beside drawing as many random numbers as its walks need.

import { generateMaze } from '../../../common/generate/generate.ts'
import { Random } from '../../../common/generate/random.ts'
import { medianTime } from '../harness/measure.ts'
import { row } from '../harness/row.ts'

const SEEDS = [1, 2, 3, 4, 5, 6]

export default function* wilson() {
  const times = SEEDS.map((seed) => medianTime(3, () => generate(seed)))
  const slowest = Math.max(...times)
  const draws = countDraws(SEEDS[times.indexOf(slowest)])
  yield row(`Wilson's generator, 4096×2, the slowest of ${SEEDS.length} seeds`, slowest, 'ms', {
    peer: [
      `drawing its ${Math.round(draws / 1e6)} million numbers`,
      medianTime(3, () => draw(draws)),
    ],
  })
}

function generate(seed) {
  return generateMaze({ algorithm: 'wilson', kind: 'thin', width: 4096, height: 2, seed })
}

function countDraws(seed) {
  const { below } = Random.prototype
  let draws = 0
  Random.prototype.below = function counted(limit) {
    draws++
    return below.call(this, limit)
  }
  generate(seed)
  Random.prototype.below = below
  return draws
}

function draw(count) {
  const random = new Random(1)
  let total = 0
  for (let n = 0; n < count; n++) total += random.below(4)
  return total
}
