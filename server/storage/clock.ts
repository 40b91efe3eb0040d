// Rooms expire by a clock that is stored with them. It follows the machine's clock, except in a jump.
// A jump is a wrong clock, or the correction of one, or a time with no server running. These cannot
// be told apart, and in none of them has anybody passed up a chance to open a room.
//
// The table `clock` has one row: its `time`, and the machine's (`wall`) when that was saved.

/** A server that is only switched on by day still counts its nights. */
const LONGEST_STEP_MS = 36 * 3_600_000

export interface ClockReading {
  readonly now: number
  /** How far the machine's clock has jumped since the last save, in milliseconds. Usually 0. */
  readonly jump: number
}

/** `wall` is SQL for the machine's time, in milliseconds since 1970. */
export function clockStatements(wall: string): { read: string; save: string } {
  const step = `(${wall} - wall)`
  const jump = `CASE WHEN abs(${step}) > ${LONGEST_STEP_MS} THEN ${step} ELSE 0 END`
  const now = `time + ${step} - ${jump}`
  return {
    read: `SELECT ${now} AS now, ${jump} AS jump FROM clock`,
    save: `UPDATE clock SET time = ${now}, wall = ${wall}`,
  }
}
