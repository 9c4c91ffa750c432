// The page's language, English or Simplified Chinese. Words that never change stand in the markup.
// The others are in a dictionary, each as a pair or as a function that makes one.

const dictionary = {};
const listeners = [];
const isKnownTag = (tag) => /^(en|zh)\b/i.test(tag);
let isChinese = /^zh/i.test(navigator.languages.find(isKnownTag) ?? "");

const numberFormat = new Intl.NumberFormat("en");
export const grouped = (number) => numberFormat.format(number);
export const plural = (count, noun) => `${grouped(count)} ${noun}${`${count}` === "1" ? "" : "s"}`;

export const addWords = (entries) => Object.assign(dictionary, entries);
export const onLanguage = (listener) => listeners.push(listener);

export const either = (english, chinese) => (isChinese ? chinese : english);

export function say(key, ...values) {
  const entry = dictionary[key];
  return either(...(typeof entry === "function" ? entry(...values) : entry));
}

// An element's `data-zh` is its text in Chinese, and its `data-zh-label` is its `aria-label`.
export function translate() {
  document.documentElement.lang = either("en", "zh-Hans");
  for (const element of document.querySelectorAll("[data-zh]")) {
    element.dataset.en ??= element.textContent;
    element.textContent = either(element.dataset.en, element.dataset.zh);
  }
  for (const element of document.querySelectorAll("[data-zh-label]")) {
    element.dataset.enLabel ??= element.ariaLabel;
    element.ariaLabel = either(element.dataset.enLabel, element.dataset.zhLabel);
    const keys = element.ariaKeyShortcuts ? ` (${element.ariaKeyShortcuts})` : "";
    if (element.matches("button, select")) element.title = element.ariaLabel + keys;
  }
  for (const listener of listeners) listener();
}

export function setLanguage(tag) {
  isChinese = tag.startsWith("zh");
  translate();
}
