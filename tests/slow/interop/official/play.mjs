// Usage: node play.mjs FILE NAME. Runs one exported function of a file in scenarios/.
const [file, name] = process.argv.slice(2);
const scenarios = await import(`./scenarios/${file}`);
await scenarios[name]();
console.log(`passed: ${name}`);
process.exit(); // The clients keep their connections open.
