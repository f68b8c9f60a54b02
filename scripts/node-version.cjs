/** Vite's own range. What is built runs on any Node from 20. @returns {void} */
function requireNodeForWebBuild() {
  const { node } = process.versions;
  const [major = 0, minor = 0] = node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `hangman: Building the web app needs Node 20.19 or a later 20, or 22.12 or later, and this is ${node}.`,
  );
  process.exit(1);
}

module.exports = { requireNodeForWebBuild };
