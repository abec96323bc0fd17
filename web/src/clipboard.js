// Copy and paste.

const clipboard = {
  /** @param {string} text */
  copy(text) {
    const write = async () => navigator.clipboard.writeText(text);
    write().then(
      () => session.copied(),
      () => session.clipboardRefused(),
    );
  },

  /** For the menu. The browser asks the player first. */
  paste() {
    const read = async () => navigator.clipboard.readText();
    read().then(
      (text) => session.pasted(text),
      () => session.clipboardRefused(),
    );
  },
};

/** The browser's own paste key needs no permission. */
function acceptPastes() {
  addEventListener("paste", (event) => {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (file && !text) {
      openFile(file);
    } else {
      session.pasted(text);
    }
  });
}
