// Copy and paste.

const clipboard = {
  /** @param {string} text */
  copy(text) {
    const write = async () => navigator.clipboard.writeText(text);
    write().then(() => session.copied(), clipboardRefused);
  },

  /** For the menu. The browser asks the player first. */
  paste() {
    readClipboard().catch(clipboardRefused);
  },
};

async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  if (item?.types.includes("text/plain")) {
    session.pasted(await (await item.getType("text/plain")).text());
  } else if (item?.types.includes("image/png")) {
    openFile(new File([await item.getType("image/png")], ""));
  } else {
    session.pasted("");
  }
}

/** @param {unknown} error */
function clipboardRefused(error) {
  // Any other error only says that this page has no `navigator.clipboard`.
  session.clipboardRefused(error instanceof DOMException ? error.message : undefined);
}

/** The browser's own paste key needs no permission. */
function acceptPastes() {
  addEventListener("paste", (event) => {
    if (isInField(event)) {
      return;
    }
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (file && !text) {
      openFile(file);
    } else {
      session.pasted(text);
    }
  });
}
