import { Runner } from '../../library/runner';
import { fillTable, flattenTable, paperComparisonsOf } from '../../web/analysis/compare/studies';
import { createBench, DEFAULT_SEED, isRight, survey } from '../../web/analysis/compare/survey';
import { BUILT_IN, builtInKernel } from '../../web/catalog/catalog';
import { kernelsIn, STUDIES } from '../../web/catalog/papers/studies';
import type { Study, StudyTable } from '../../web/catalog/papers/study';
import { provenanceOf } from '../../web/export/provenance';
import { tableJson } from '../../web/export/tables';
import { badInput, lookUpChoice } from '../../library/errors';
import { type Command, EXIT, expectNoArguments, json, JSON_FLAG, parseFlags } from '../command';
import { FORMAT_FLAG, printerFor, textOfTable } from '../formats';
import { SEED_FLAG, seedOf } from '../requests';
import { ENGINE_FLAG } from '../runner';

export const paper: Command = {
  usage: 'paper PAPER [TABLE] [--seed N] [--engine ENGINE] [--json | --format FORMAT]',
  summary: 'Print a paper’s tables, with our measurement and the ratio beside each figure',
  async run(args, context) {
    const { assets, print } = context;
    const { values: flags, positionals } = parseFlags(args, {
      ...JSON_FLAG,
      ...ENGINE_FLAG,
      ...SEED_FLAG,
      ...FORMAT_FLAG,
    });
    const [id, name, ...rest] = positionals as (string | undefined)[];
    expectNoArguments(rest as string[]);
    if (id === undefined) throw badInput(`name a paper: ${STUDIES.map((study) => study.id).join(', ')}`);
    const study = lookUpChoice(
      'paper',
      id,
      STUDIES.map((one): [string, Study] => [one.id, one]),
    );
    const byName = study.tables.map((table): [string, StudyTable] => [table.name, table]);
    const wanted = name === undefined ? study.tables : [lookUpChoice('table', name, byName)];
    const printTable = printerFor(context, flags);
    if (printTable && name === undefined)
      throw badInput(`--format takes one table: ${byName.map(([one]) => one).join(', ')}`);

    const [runner, seed] = [new Runner(context, flags.engine), seedOf(flags) ?? DEFAULT_SEED];
    const bench = createBench(assets, (request) => runner.request(request), BUILT_IN);
    const entries = await survey(bench, kernelsIn(wanted).map(builtInKernel), { seed, typed: {} }, BUILT_IN);
    const results = wanted.map((table) => fillTable(table, entries));
    const tables = results.map((table) => flattenTable(study, table));
    if (printTable) await printTable(tables[0], seed);
    else if (flags.json) {
      const provenance = provenanceOf(await assets.manifest(), seed);
      print(json(tables.map((table) => tableJson(table, provenance))));
    } else {
      const findings = paperComparisonsOf(results).flatMap(({ text, shortfalls }) => [
        text,
        ...shortfalls.map((line) => `  ${line}`),
      ]);
      const texts = tables.map((table) => [textOfTable(table), table.note].filter(Boolean).join('\n'));
      print([study.citation, study.counting, ...texts, findings.join('\n')].join('\n\n'));
    }
    return entries.every(isRight) ? EXIT.success : EXIT.failedCheck;
  },
};
