// Small conveniences over the DOM.

export const byId = (id) => document.getElementById(id);

export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// A control that cannot act is not `disabled`, which would take the keyboard's focus away.
export const dim = (id, isIdle) => byId(id).setAttribute("aria-disabled", isIdle);

// Makes each button, by its id, run its action unless it is dimmed.
export function connect(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
  }
}

export const clamp = (least, number, most) => Math.max(least, Math.min(number, most));
