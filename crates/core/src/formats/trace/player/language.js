// The page's language. Each entry of a dictionary is a pair, English and then Simplified Chinese,
// or a function that makes such a pair.

const dictionary = {};
const listeners = [];
const isKnownTag = (tag) => /^(en|zh)\b/i.test(tag);
let isChinese = /^zh/i.test(navigator.languages.find(isKnownTag) ?? "");

const numberFormat = new Intl.NumberFormat("en");
export const grouped = (number) => numberFormat.format(number);
export const plural = (count, noun) => `${grouped(count)} ${noun}${`${count}` === "1" ? "" : "s"}`;

export const addWords = (entries) => Object.assign(dictionary, entries);
export const onLanguage = (listener) => listeners.push(listener);

export function say(key, ...values) {
  const entry = dictionary[key];
  return (typeof entry === "function" ? entry(...values) : entry)[Number(isChinese)];
}

// Fills in each element that names its text in `data-say`, or its label in `data-label`.
export function translate() {
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.dataset.say);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const { label, key } = element.dataset;
    element.setAttribute("aria-label", say(label));
    if (element.matches("button, select")) element.title = say(label) + (key ? ` (${key})` : "");
  }
  for (const listener of listeners) listener();
}

export function setLanguage(tag) {
  isChinese = tag.startsWith("zh");
  translate();
}
