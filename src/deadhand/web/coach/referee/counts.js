/** Whole numbers as people type them. */

/**
 * The number in a field, 0 if it is empty, or null if it holds anything but a whole number up to `most`.
 * @param {string} text
 * @param {number} most
 */
export function readCount(text, most) {
  const plain = text.normalize("NFKC").trim();
  return /^\d*$/.test(plain) && Number(plain) <= most ? Number(plain) : null;
}
