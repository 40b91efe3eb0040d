export { Direction } from './maze/direction.ts'
export { MazeError } from './maze/error.ts'
