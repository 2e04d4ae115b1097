#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
// Imported whole, so that a Node without `parseArgs` gets as far as the complaint.
import util from 'node:util';
import { nodeComplaint } from './node-range.js';

const USAGE =
  'Usage: jam-cabinet [--port N]\nServes the games on this computer. Port 0 picks a free one.';
const HOST = '127.0.0.1';
/** A browser keeps scores by address, so the port stays the same unless it is taken. */
const USUAL_PORT = 5260;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readPort() {
  const options = { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } };
  let values;
  try {
    ({ values } = util.parseArgs({ options }));
  } catch (error) {
    fail(`${error.message}\n${USAGE}`);
  }
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (values.port === undefined) return undefined;
  if (/^\d+$/.test(values.port) && Number(values.port) <= 65535) return Number(values.port);
  fail(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
}

function readPage() {
  try {
    return readFileSync(new URL('../dist/index.html', import.meta.url));
  } catch {
    fail('dist/index.html is missing. Run `npm run build` first.');
  }
}

// Serving one file needs little of Node, so it is tried all the same.
const complaint = nodeComplaint();
if (complaint) console.error(complaint);

const chosenPort = readPort();
const page = readPage();

const server = createServer((request, response) => {
  const isPage = /^\/(index\.html)?(\?|$)/.test(request.url);
  const type = isPage ? 'text/html' : 'text/plain';
  response.writeHead(isPage ? 200 : 404, { 'Content-Type': `${type}; charset=utf-8` });
  response.end(isPage ? page : 'Not found');
});

server.on('listening', () => {
  console.log(`Jam Cabinet is at http://${HOST}:${server.address().port}/`);
});
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') fail(`Could not serve the page: ${error.message}`);
  if (chosenPort !== undefined) fail(`Port ${chosenPort} is in use. Choose another with --port.`);
  console.error(`Port ${USUAL_PORT} is in use. Scores saved at that address will not show here.`);
  server.listen(0, HOST);
});
server.listen(chosenPort ?? USUAL_PORT, HOST);
