// The store's files, in localStorage. Where the browser refuses it, it reads as empty.

/** Every page opened from disk may share one localStorage. */
const PREFIX = "jiugong/";

const storage = {
  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  },

  names() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return ours.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  },

  /**
   * @param {string} name
   * @param {string | undefined} text
   * @returns {string | undefined} The name of the error, if there was one.
   */
  write(name, text) {
    try {
      if (text === undefined) {
        localStorage.removeItem(PREFIX + name);
      } else {
        localStorage.setItem(PREFIX + name, text);
      }
      return undefined;
    } catch (error) {
      return error instanceof Error ? error.name : "Error";
    }
  },
};
