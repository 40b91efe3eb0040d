import { onClick, type Tool } from './tool.ts'

/** Draws everyone's eyes to a cell. */
export const point: Tool = {
  edits: false,
  cursor: 'pointer',
  press: onClick(({ showOthers }, cell) => {
    showOthers({ ping: cell })
  }),
}
