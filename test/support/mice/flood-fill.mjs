// Heads for the centre as if every unseen wall were absent. After a reset it keeps its map.

import { ask, isTrue, tell } from './api.mjs'

const [width, height] = [Number(ask('mazeWidth')), Number(ask('mazeHeight'))]
const STEPS = [width, 1, -width, -1]
const SENSORS = ['wallFront', 'wallRight', 'wallBack', 'wallLeft']
const middle = (side) => [(side - 1) >> 1, side >> 1]
const goals = middle(height).flatMap((y) => middle(width).map((x) => y * width + x))
const walls = new Set()

function waysFrom(cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)]
  const isInside = [y < height - 1, x < width - 1, y > 0, x > 0]
  return [0, 1, 2, 3].filter((way) => isInside[way] && !walls.has(`${cell} ${way}`))
}

function flood() {
  const distances = new Map(goals.map((goal) => [goal, 0]))
  for (const [cell, distance] of distances) {
    for (const way of waysFrom(cell))
      if (!distances.has(cell + STEPS[way])) distances.set(cell + STEPS[way], distance + 1)
  }
  return distances
}

function runToGoal() {
  let [cell, facing] = [0, 0]
  while (!goals.includes(cell)) {
    for (const [turns, sensor] of SENSORS.entries()) {
      const way = (facing + turns) % 4
      if (!isTrue(sensor)) continue
      walls.add(`${cell} ${way}`).add(`${cell + STEPS[way]} ${(way + 2) % 4}`)
      tell(`setWall ${cell % width} ${Math.floor(cell / width)} ${'nesw'[way]}`)
    }
    const distances = flood()
    const best = waysFrom(cell).find(
      (way) => distances.get(cell + STEPS[way]) < distances.get(cell),
    )
    if (best === undefined) throw new Error('no way to the centre')
    for (; facing !== best; facing = (facing + 1) % 4) ask('turnRight')
    ask('moveForward')
    cell += STEPS[best]
  }
}

runToGoal()
while (isTrue('wasReset')) {
  ask('ackReset')
  runToGoal()
}
