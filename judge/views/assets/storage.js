// The browser's storage, which may be full or refused. It is served before site.js, in one file.
/* exported tabStore, browserStore, drafts */
"use strict";

/** A storage whose methods never throw. */
class Store {
  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} action
   * @param {Result} otherwise
   */
  attempt(action, otherwise) {
    try {
      return action(window[this.name]);
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.attempt((storage) => storage.getItem(key), null);
  }

  /**
   * Returns whether the text was stored.
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    return this.attempt((storage) => {
      storage.setItem(key, text);
      return true;
    }, false);
  }

  /** @param {string} key */
  remove(key) {
    this.attempt((storage) => storage.removeItem(key), undefined);
  }

  /** Removes every key that starts with `prefix`. */
  clear(prefix = "") {
    for (const key of this.attempt((storage) => Object.keys(storage), [])) {
      if (key.startsWith(prefix)) this.remove(key);
    }
  }
}

const tabStore = new Store("sessionStorage");
const browserStore = new Store("localStorage");

// The editor's drafts outlive their tab, but a browser holds those of only one user. On a shared
// computer, they are erased when that user logs out, or when somebody else logs in.
const drafts = {
  ownerKey: "draft owner",
  owner: `${document.body.dataset.site} ${document.body.dataset.user}`,

  /** @param {string} name */
  keyOf: (name) => `draft of ${name}`,

  /** This turns false if the user logs out in another tab. */
  areOwn: () => browserStore.get(drafts.ownerKey) === drafts.owner,

  erase: () => browserStore.clear("draft "),

  claim() {
    if (drafts.areOwn()) return;
    drafts.erase();
    browserStore.set(drafts.ownerKey, drafts.owner);
  },

  /** @param {string} name */
  read: (name) => drafts.areOwn() ? browserStore.get(drafts.keyOf(name)) : null,

  /**
   * Returns whether the draft was stored.
   * @param {string} name
   * @param {string} text
   */
  write: (name, text) => drafts.areOwn() && browserStore.set(drafts.keyOf(name), text),
};
