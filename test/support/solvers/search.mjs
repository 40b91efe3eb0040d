// A student's solver, with a choice of bugs. It imports none of the source, so it shares no fault.

const MOVES = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] }
const DIAGONALS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
]

/** Reads `tiles`, `text` or `walls`. */
export function parse(text) {
  const lines = text.trimEnd().split(/\r?\n/)
  if (/^\d/.test(text)) {
    const [[width, height], ...records] = lines.map((line) => line.split(',').map(Number))
    const sides = records.map((record) => record.slice(1))
    const start = sides.findIndex((walls, cell) => cell % width === 0 && !walls[2])
    const goal = sides.findIndex((walls, cell) => cell % width === width - 1 && !walls[0])
    return { width, height, start, goal, sides, solid: [], from: -1, to: -1 }
  }
  const rows = lines.map((line) => line.split(text.includes(',') ? ',' : ''))
  const symbols = rows.flat()
  return {
    width: rows[0].length,
    height: rows.length,
    start: Math.max(0, symbols.indexOf('S')),
    goal: symbols.includes('G') ? symbols.indexOf('G') : symbols.length - 1,
    solid: symbols.map((symbol) => symbol === 'W' || symbol === '#'),
    from: symbols.indexOf('T'),
    to: symbols.indexOf('L'),
  }
}

/** The cells next to `cell`, as a solver with this bug sees them. */
function beside(maze, cell, bug, order) {
  const { width, height, solid, sides } = maze
  const moves = [...order]
    .filter((way) => bug !== `never-${way}`)
    .map((way) => [...MOVES[way], way])
  if (bug === 'diagonal') moves.push(...DIAGONALS)
  return moves.flatMap(([dx, dy, way]) => {
    let [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy]
    const isBlind = bug === `through-${way}`
    if (way && sides?.[cell]['RDLU'.indexOf(way)] && !isBlind) return []
    if (bug === `wraps-${way}`) [x, y] = [(x + width) % width, (y + height) % height]
    const next = y * width + x
    const isOffSide = (x < 0 || x >= width) && bug !== `index-wraps-${way}`
    if (isOffSide || next < 0 || next >= width * height || (solid[next] && !isBlind)) return []
    const isLost = {
      'last-column': x === width - 1,
      'last-row': y === height - 1,
      'first-column': x === 0 && dx < 0,
      'first-row': y === 0 && dy < 0,
    }[bug]
    return isLost && next !== maze.goal ? [] : [next]
  })
}

/** Each is the cells that one move adds to the path. */
function hopsFrom(maze, cell, bug, order) {
  const { from, to } = maze
  if (bug === 'counts-jump' && cell === from) return [[to]]
  return beside(maze, cell, bug, order).flatMap((next) => {
    if (next === to && bug === 'two-way') return [[to, from]]
    if (next !== from || bug === 'ignores-jump' || bug === 'counts-jump') return [[next]]
    return bug === 'may-jump' ? [[from, to], [from]] : [[from, to]]
  })
}

function recursive(maze, order) {
  const seen = new Set()
  const visit = (hop) => {
    const cell = hop.at(-1)
    if (seen.has(cell)) return null
    seen.add(cell)
    if (cell === maze.goal) return hop
    for (const next of hopsFrom(maze, cell, '', order)) {
      const rest = visit(next)
      if (rest) return [...hop, ...rest]
    }
    return null
  }
  return visit([maze.start])
}

/** The indices of a path, or null. */
export function solve(maze, bug = '', order = 'RDLU', onVisit = () => {}) {
  if (bug === 'recursive') return recursive(maze, order)
  const { width, start, goal, from, to } = maze
  const distance = (cell) =>
    Math.abs((cell % width) - (goal % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(goal / width))
  const cameBy = new Map([[start, { hop: [start] }]])
  const done = new Set()
  const frontier = [start]
  while (frontier.length > 0) {
    if (bug === 'greedy') frontier.sort((a, b) => distance(a) - distance(b))
    const cell = bug === 'stack' ? frontier.pop() : frontier.shift()
    if (done.has(cell)) continue
    done.add(cell)
    onVisit(cell)
    if (cell === goal) break
    for (const hop of hopsFrom(maze, cell, bug, order)) {
      const next = hop.at(-1)
      const isJump = hop.length > 1
      const overwrites = bug === 'marks-late' || (bug === 'marks-teleporter' && isJump)
      if (overwrites ? done.has(next) : cameBy.has(next)) continue
      cameBy.set(next, { hop, cell })
      if (bug === 'hurries-jump' && isJump) frontier.unshift(next)
      else frontier.push(next)
    }
    if (bug === 'always-jumps' && cameBy.get(to)?.hop[0] === from && !done.has(to))
      frontier.splice(0, frontier.length, to)
  }
  if (!cameBy.has(goal) && !(bug === 'enters-covered-goal' && maze.solid[goal])) return null
  if (!cameBy.has(goal)) return solve({ ...maze, solid: maze.solid.with(goal, false) })
  const path = []
  for (let by = cameBy.get(goal); by; by = cameBy.get(by.cell)) path.unshift(...by.hop)
  return path.length > Number(/^limit-(\d+)/.exec(bug)?.[1] ?? path.length) ? null : path
}
