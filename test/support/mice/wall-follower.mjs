// Keeps to the left wall for ever.

import { ask, isTrue } from './api.mjs'

console.error('Following the wall')
for (;;) {
  if (!isTrue('wallLeft')) ask('turnLeft')
  while (isTrue('wallFront')) ask('turnRight')
  ask('moveForward')
}
