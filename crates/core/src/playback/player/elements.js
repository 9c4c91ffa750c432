// Small conveniences over the DOM. The player's scripts are joined into one module, in the order
// that page.rs lists them.

/* exported byId, html, svg, grouped, plural */

const byId = (id) => document.getElementById(id);

function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const numberFormat = new Intl.NumberFormat("en");
const grouped = (number) => numberFormat.format(number);
const plural = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
