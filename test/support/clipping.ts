// Finds text that a person cannot read in full.

/**
 * Each text that is cut off, leaves the window, spills out of its bar or control, or lies on other text.
 * What can be scrolled to counts as readable, and so does a name or title that ends in an ellipsis.
 */
export function unreadableText({ page }) {
  return page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    const MAY_BE_SHORTENED = '.name > bdi, .list bdi, .programs small'
    const BOXES = 'button, .button, label, header, footer, section, .strip, .banner, dialog, aside'
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const faults = new Set()
    const lines = []

    // A line's box is taller than its letters.
    const inked = ({ left, right, top, bottom, height }) => ({
      left: left + 1,
      right: right - 1,
      top: top + height / 4,
      bottom: bottom - height / 4,
    })
    const spills = (a, b) => ({
      X: a.left < b.left || a.right > b.right,
      Y: a.top < b.top || a.bottom > b.bottom,
    })
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

    const inspect = (element, rect, text) => {
      const scrolls = { X: false, Y: false }
      let isInSight = true
      for (let box = element; box !== root.parentElement; box = box.parentElement) {
        const style = getComputedStyle(box)
        if (style.display === 'inline' || style.display === 'contents') continue
        const bounds =
          box === document.body
            ? {
                left: 0,
                right: innerWidth,
                top: 0,
                bottom: box.querySelector('.room') ? innerHeight : Infinity,
              }
            : box.getBoundingClientRect()
        const out = spills(rect, bounds)
        for (const axis of ['X', 'Y']) {
          const overflow = style[`overflow${axis}`]
          // A sentence is not read by scrolling it, and nothing but a list is scrolled sideways.
          const mayScroll = axis === 'X' ? box.matches('ol, ul') : !box.matches('p')
          scrolls[axis] ||= overflow === 'auto' && mayScroll
          const isBound = overflow !== 'visible' || box.matches(`${BOXES}, body`)
          if (!out[axis] || !isBound) continue
          isInSight = false
          if (!scrolls[axis]) faults.add(`“${text}” leaves ${box.localName}.${box.className}`)
        }
      }
      if (isInSight) lines.push({ rect, text, element })
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
      const node = texts.currentNode
      const [element, text] = [node.parentElement, node.data.trim()]
      const isShown = element.checkVisibility({ opacityProperty: true })
      const isForReaders =
        element.closest('.visually-hidden') || getComputedStyle(element).clipPath !== 'none'
      if (!text || !isShown || isForReaders || element.closest('.stage, .countdown')) continue
      const range = new Range()
      range.selectNode(element.closest(MAY_BE_SHORTENED) ?? node)
      const rects = element.matches(MAY_BE_SHORTENED)
        ? element.getClientRects()
        : range.getClientRects()
      for (const rect of rects) inspect(element, inked(rect), text)
    }
    for (const field of root.querySelectorAll('select, input[type=text], input[type=range]'))
      if (field.checkVisibility())
        inspect(field, inked(field.getBoundingClientRect()), field.ariaLabel ?? field.localName)
    for (const [place, a] of lines.entries())
      for (const b of lines.slice(place + 1))
        if (
          overlap(a.rect, b.rect) &&
          !a.element.closest('.banners') === !b.element.closest('.banners')
        )
          faults.add(`“${a.text}” lies on “${b.text}”`)

    for (const control of root.querySelectorAll(':is(header, footer, nav) button'))
      if (control.checkVisibility())
        inspect(
          control,
          inked(control.getBoundingClientRect()),
          control.ariaLabel ?? control.textContent,
        )
    return [...faults]
  })
}
