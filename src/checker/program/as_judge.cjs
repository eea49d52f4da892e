// Loaded before a JavaScript solution. Many choose their input by the name of the system, as in
// `process.platform === "linux" ? "/dev/stdin" : "input.txt"`, so they get the judge's answer.
if (process.platform !== "linux") {
  // These modules look at the name too, and must see the true one.
  const os = require("os");
  require("readline");
  void [process.stdout, process.stderr];

  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(os, "EOL", { value: "\n" });
}
