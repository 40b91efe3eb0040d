import { AxeBuilder } from '@axe-core/playwright'

/** An accessibility check of a page. It runs every rule, and details only the violations. */
export function axeOn(page) {
  // Outside legacy mode, each check opens another page to join the results of frames. There are none.
  return new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
}

export async function seriousFindings({ page }) {
  const { violations } = await axeOn(page).analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
}
