/** The package as a user gets it. The tarball holds dist/ as it was last built. The git URL builds the last commit. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './support/scratch';

const scratch = scratchFolder();
/** Without what npm and the test runner add, as in a user's shell. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config)|NODE_ENV|VITEST)/.test(name)),
);
const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'npm pack': () =>
    join(
      scratch,
      run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', scratch], '.')
        .trim()
        .split('\n')
        .at(-1),
    ),
  'a git URL': () => `git+${pathToFileURL(process.cwd())}#${run('git', ['rev-parse', 'HEAD'], '.').trim()}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, avr-ecc runs kernels, marks a hand-in and serves the site',
  async (source) => {
    const folder = join(scratch, source);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"private":true}');
    run('npm', ['install', '--prefer-offline', SOURCES[source]()], folder);
    const program = join(folder, 'node_modules/.bin/avr-ecc');

    const answer = JSON.parse(run(program, ['run', 'p256/mul/rsr', 'a=2', 'b=3', '--json'], folder));
    expect([BigInt(`0x${answer.outputs.r}`), answer.reference]).toEqual([6n, 'match']);

    const handIn = { format: 'avr-ecc-explorer/hand-in', version: 1, student: 'S', firmware: '' };
    const lessons = [{ id: 'rhombus', steps: [{ id: 'how-it-grows', predictions: ['1024'] }] }];
    mkdirSync(join(folder, 'class'));
    writeFileSync(join(folder, 'class/s.json'), JSON.stringify({ ...handIn, lessons }));
    run(program, ['grade', 'class', '--out', 'grades.csv'], folder);
    expect(readFileSync(join(folder, 'grades.csv'), 'utf8')).toContain('s.json,S,rhombus,4,1,1,1,0');

    const server = spawn(program, ['--port', '0'], { cwd: folder, env });
    onTestFinished(() => void server.kill());
    const [base] = /http:\S+/.exec(`${await once(server.stdout, 'data')}`);
    const page = await (await fetch(base, { headers: { range: 'bytes=10-5' } })).text();
    const script = /src="(.*\.js)"/.exec(page)[1];
    const statuses = [
      script,
      'reference.wasm',
      'firmware/p256-rsr.elf',
      'firmware/ec/point/coz.c',
      'missing',
    ].map(async (path) => (await fetch(new URL(path, base))).status);
    expect(await Promise.all(statuses)).toEqual([200, 200, 200, 200, 404]);
    expect(() => run(program, ['serve', '--port', new URL(base).port], folder)).toThrow('is in use');
  },
);
