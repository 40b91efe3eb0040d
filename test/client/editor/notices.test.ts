import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Notices } from '../../../client/editor/notices.ts'

const WARNING = { kind: 'warning', text: 'Careful.' }

describe('slow work', () => {
  test.each([
    ['is announced', null, null, 'Waiting…'],
    ['is announced in place of what was said before it', WARNING, null, 'Waiting…'],
    ['does not cover what is said while it runs', null, WARNING, 'Careful.'],
  ])('%s', (_, before, meanwhile, shown) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => vi.useRealTimers())
    const notices = new Notices()
    notices.show(before)
    void notices.whileWaiting('Waiting…', new Promise(() => {}))
    if (meanwhile) notices.show(meanwhile)
    vi.runAllTimers()
    expect(notices.current.value.text).toBe(shown)
  })
})
