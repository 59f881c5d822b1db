import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { AssetLoader } from '../web/run/asset-loader';
import { badInput } from './errors';

const resolveFromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** In an installed package this file is bundled into dist/cli, and dist/site holds a copy of public/. */
const isBundled = import.meta.url.endsWith('.js');

const SITE_FOLDER = resolveFromHere(isBundled ? '../site' : '../dist/site');
export const COURSE_FOLDER = resolveFromHere(`${isBundled ? '../..' : '..'}/web/lessons/course`);
const ASSET_FOLDER = isBundled ? SITE_FOLDER : resolveFromHere('../public');

export const assetsIn = (folder = ASSET_FOLDER): AssetLoader =>
  new AssetLoader((path) => readFile(join(folder, path)), pathToFileURL(join(folder, '/')).href);

export function builtSite(): string {
  if (!existsSync(join(SITE_FOLDER, 'index.html')))
    throw badInput('the site is not built; run "npm run build"');
  return SITE_FOLDER;
}
