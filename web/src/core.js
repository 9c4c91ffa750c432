// The Rust core, as bindings/wasm offers it. The page and the worker each run an instance.

// Returns a function that takes a request, and returns its value or throws.
export async function startCore(module, progress = () => {}) {
  let answer = null;
  const bytesAt = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const queenside = {
    // The core seeds its random numbers from the clock, so this must differ between workers.
    now: () => performance.timeOrigin + performance.now(),
    reply: (start, length) => {
      answer = JSON.parse(new TextDecoder().decode(bytesAt(start, length)));
    },
    progress,
  };
  const { exports } = await WebAssembly.instantiate(module, { queenside });
  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    bytesAt(exports.request_space(bytes.length), bytes.length).set(bytes);
    exports.answer();
    if (answer.error) throw new Error(answer.error);
    return answer.value;
  };
}
