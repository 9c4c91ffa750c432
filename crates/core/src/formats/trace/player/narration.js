// A sentence for each frame.

import { plural } from "./elements.js";

function whyRejected({ name }, step) {
  const { reason, culprit } = step;
  if (reason === "blocked") return `${name(step)} is blocked.`;
  if (reason === "excluded") return `${name(step)} lies on an excluded diagonal.`;
  const line =
    culprit.row === step.row ? "row" : culprit.column === step.column ? "column" : "diagonal";
  const queen = reason === "fixed" ? "fixed queen" : "queen";
  return `${name(step)} shares a ${line} with the ${queen} on ${name(culprit)}.`;
}

export function narrate(trace, frame) {
  const { step, found } = frame;
  const row = step.row + trace.base;
  switch (step.event) {
    case "start":
      return ["Ready", "Press play, or step with the arrow keys."];
    case "call":
      return [
        `Row ${row}`,
        `Recursion calls solve(${row}); the stack gains ${plural(trace.size, "node")}.`,
      ];
    case "reject":
      return ["Reject", whyRejected(trace, step)];
    case "place":
      return ["Place", `${trace.name(step)} is safe, so a queen goes there.`];
    case "solution":
      return [`Solution ${found}`, "Every row has its queen."];
    case "remove":
      return ["Remove", `All is tried with a queen on ${trace.name(step)}, so she is lifted.`];
    default:
      return frame.calls
        ? ["Back up", `Row ${row} has no more squares: its call returns, and its nodes are gone.`]
        : ["Done", `The search is over, with ${plural(found, "solution")}.`];
  }
}
