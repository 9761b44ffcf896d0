// Stands in for Google's loader and its Picker. The dialog itself is a frame from the fake's origin, as Google's is.
(() => {
  const origin = new URL(document.currentScript.src).origin;
  const NATIVE = "application/vnd.google-apps.";
  const VIEW_TYPES = {
    documents: `${NATIVE}document`,
    spreadsheets: `${NATIVE}spreadsheet`,
    presentations: `${NATIVE}presentation`,
    drawings: `${NATIVE}drawing`,
    folders: `${NATIVE}folder`,
    pdfs: "application/pdf",
  };

  /** Gives a class a chainable `setName(value)` for each name, which stores the value in `settings`. */
  function addSetters(target, names) {
    for (const name of names.split(" ")) {
      target.prototype[`set${name[0].toUpperCase()}${name.slice(1)}`] = function (value) {
        this.settings[name] = value;
        return this;
      };
    }
  }

  class View {
    constructor(id = "all") {
      this.settings = { mimeTypes: VIEW_TYPES[id] };
    }
  }
  addSetters(View, "label mimeTypes query");

  class DocsView extends View {}
  addSetters(DocsView, "enableDrives fileIds includeFolders mode ownedByMe parent selectFolderEnabled starred");

  class Picker {
    #dialog = document.createElement("dialog");
    #listening = new AbortController();

    constructor({ callback = () => {}, ...settings }) {
      const frame = Object.assign(document.createElement("iframe"), {
        src: `${origin}/picker`,
        title: "Google Picker",
      });
      frame.style.cssText = "display:block;width:100%;height:100%;border:0";
      this.#dialog.className = "picker picker-dialog";
      this.#dialog.ariaLabel = settings.title ?? "Select a file";
      this.#dialog.style.cssText =
        "margin:auto;width:900px;height:620px;padding:0;border:0;border-radius:12px;pointer-events:auto;box-shadow:0 8px 40px #0006";
      this.#dialog.append(frame);

      const finish = (result) => {
        this.setVisible(false);
        callback(result);
      };
      const onMessage = (event) => {
        if (event.source !== frame.contentWindow || event.origin !== origin) return;
        if (event.data.action !== "loaded") return finish(event.data);
        event.source.postMessage(settings, origin);
        frame.focus();
        callback(event.data);
      };
      window.addEventListener("message", onMessage, { signal: this.#listening.signal });
      this.#dialog.addEventListener("cancel", () => finish({ action: "cancel" }));
    }

    isVisible() {
      return this.#dialog.open;
    }

    setVisible(visible) {
      if (visible && !this.#dialog.open) document.body.appendChild(this.#dialog).showModal();
      if (!visible) this.#dialog.close();
      return this;
    }

    dispose() {
      this.#listening.abort();
      this.setVisible(false);
      this.#dialog.remove();
    }
  }

  class PickerBuilder {
    settings = { views: [], features: [] };

    addView(view) {
      this.settings.views.push((view instanceof View ? view : new View(view)).settings);
      return this;
    }

    enableFeature(feature) {
      this.settings.features.push(feature);
      return this;
    }

    hideTitleBar() {
      return this;
    }

    build() {
      return new Picker(this.settings);
    }
  }
  addSetters(PickerBuilder, "appId callback developerKey locale maxItems oAuthToken origin relayUrl size title");

  const picker = {
    View,
    DocsView,
    PickerBuilder,
    Action: { CANCEL: "cancel", ERROR: "error", PICKED: "picked" },
    DocsViewMode: { GRID: "grid", LIST: "list" },
    Document: { ID: "id", MIME_TYPE: "mimeType", NAME: "name", URL: "url" },
    Feature: {
      MINE_ONLY: "mineOnly",
      MULTISELECT_ENABLED: "multiselectEnabled",
      NAV_HIDDEN: "navHidden",
      SUPPORT_DRIVES: "sdr",
    },
    Response: { ACTION: "action", DOCUMENTS: "docs" },
    ViewId: { DOCS: "all", ...Object.fromEntries(Object.keys(VIEW_TYPES).map((id) => [id.toUpperCase(), id])) },
  };

  window.gapi = {
    load(_libraries, then) {
      window.google = { ...window.google, picker };
      setTimeout(then.callback ?? then);
    },
  };
})();
