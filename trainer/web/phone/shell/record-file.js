// Keeps the records' one file in IndexedDB. Python works on a copy in memory, and each save writes the blocks that
// have changed, in one transaction. Only the tab that opened the file last can save it.

const BLOCK = 4096;
const [BLOCKS, ABOUT] = ["blocks", "about"];

export class OpenElsewhere extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {string} name */
function connect(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => [BLOCKS, ABOUT].forEach((store) => opening.result.createObjectStore(store));
  return resultOf(opening);
}

export class RecordFile {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.tab = crypto.randomUUID();
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** @type {Set<number>} */
    this.changed = new Set();
  }

  /** Takes the file over from any other tab, and reads it. It is empty on a new phone. */
  async take() {
    const transaction = await this.begin();
    transaction.objectStore(ABOUT).put(this.tab, "tab");
    const reading = resultOf(transaction.objectStore(BLOCKS).getAll());
    const [blocks] = await Promise.all([reading, committed(transaction)]);
    const whole = new Uint8Array(blocks.length * BLOCK);
    blocks.forEach((block, place) => whole.set(block, place * BLOCK));
    return whole;
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  noteChange(start, length) {
    for (let block = Math.floor(start / BLOCK); block * BLOCK < start + length; block += 1) this.changed.add(block);
  }

  /**
   * Saves what has changed. If that fails, the next save tries it again.
   * @param {Uint8Array} whole
   */
  async save(whole) {
    if (!this.changed.size) return;
    try {
      const transaction = await this.begin();
      if ((await resultOf(transaction.objectStore(ABOUT).get("tab"))) !== this.tab) throw new OpenElsewhere();
      const blocks = transaction.objectStore(BLOCKS);
      for (const block of this.changed) blocks.put(whole.slice(block * BLOCK, (block + 1) * BLOCK), block);
      blocks.delete(IDBKeyRange.lowerBound(whole.length / BLOCK));
      await committed(transaction);
      this.changed.clear();
    } catch (error) {
      this.database?.close();
      this.database = null; // a phone may drop the connection while the app is in the background
      throw error;
    }
  }

  async begin() {
    this.database ??= await connect(this.name);
    return this.database.transaction([BLOCKS, ABOUT], "readwrite", { durability: "strict" });
  }
}
