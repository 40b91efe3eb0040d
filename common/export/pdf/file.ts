// The envelope of a PDF: numbered objects and the table that finds them. PDF libraries keep an
// object for each drawing operator, and a large maze has tens of millions.

import { zlibSync } from 'fflate'
import { encodeText, joinBytes } from '../../formats/output/text.ts'
import type { Size } from '../../maze/geometry.ts'

export class PdfFile {
  private readonly objects: Uint8Array[] = []

  /** The reference that the object added after `more` others will have. */
  upcoming(more: number): string {
    return `${this.objects.length + 1 + more} 0 R`
  }

  add(body: string): string {
    return this.addBytes(encodeText([body]))
  }

  addStream(pieces: Iterable<string>): string {
    return this.addPacked(encodeText(pieces), '')
  }

  /** A picture of one bit a pixel, with each row in whole bytes. It paints where a bit is set. */
  addStencil({ width, height }: Size, bits: Uint8Array): string {
    const size = `/Width ${width} /Height ${height}`
    return this.addPacked(bits, `/Subtype /Image ${size} /ImageMask true /Decode [1 0] `)
  }

  finish(catalog: string, info: string): Uint8Array {
    // The second line tells programs that the file is binary.
    const parts = [encodeText(['%PDF-1.5\n%âãÏÓ\n'])]
    let offset = parts[0].length
    let table = '0000000000 65535 f \n'
    for (const [i, body] of this.objects.entries()) {
      table += `${`${offset}`.padStart(10, '0')} 00000 n \n`
      for (const part of [encodeText([`${i + 1} 0 obj\n`]), body, encodeText(['\nendobj\n'])]) {
        parts.push(part)
        offset += part.length
      }
    }
    const size = this.objects.length + 1
    const trailer = `trailer\n<< /Size ${size} /Root ${catalog} /Info ${info} >>\nstartxref\n${offset}\n%%EOF\n`
    return joinBytes([...parts, encodeText([`xref\n0 ${size}\n`, table, trailer])])
  }

  private addPacked(bytes: Uint8Array, entries: string): string {
    const packed = zlibSync(bytes, { level: 4 })
    const head = `<< ${entries}/Length ${packed.length} /Filter /FlateDecode >>\nstream\n`
    return this.addBytes(joinBytes([encodeText([head]), packed, encodeText(['\nendstream'])]))
  }

  private addBytes(body: Uint8Array): string {
    return `${this.objects.push(body)} 0 R`
  }
}

export function hexByte(code: number): string {
  return code.toString(16).padStart(2, '0')
}

export function utf16Hex(text: string): string {
  return text.replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))
}
