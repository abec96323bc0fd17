// Files that the player opens, drops or downloads.

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_LIFE_MS = 10 * 60 * 1000;

const files = {
  /** @param {"any" | "picture" | "photo" | "backup"} wanted */
  chooseFile(wanted) {
    const chooser = element("chooser", HTMLInputElement);
    chooser.value = "";
    // Asked for these, an iPhone converts its HEIC photos.
    const pictures = wanted === "photo" ? "image/*" : "image/png,image/jpeg,image/webp";
    chooser.accept = wanted === "picture" || wanted === "photo" ? pictures : "";
    if (wanted === "photo") {
      chooser.setAttribute("capture", "environment");
    } else {
      chooser.removeAttribute("capture");
    }
    chooser.onchange = () => chooser.files?.[0] && openFile(chooser.files[0], wanted === "backup");
    chooser.click();
  },

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    // Without a type, some browsers take it for text and add ".txt" to the name.
    link.href = URL.createObjectURL(
      new Blob([bytes.slice()], { type: "application/octet-stream" }),
    );
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  },
};

/** @param {File} file */
function openFile(file, wantsBackup = false) {
  const read = file.slice(0, wasm_bindgen.Session.bytesWanted()).arrayBuffer();
  read.then(
    (bytes) => session.opened(file.name, new Uint8Array(bytes), wantsBackup),
    () => session.opened(file.name, undefined, wantsBackup),
  );
}

function acceptDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) {
      openFile(file);
    } else {
      session.pasted(event.dataTransfer?.getData("text/plain") ?? "");
    }
  });
}
