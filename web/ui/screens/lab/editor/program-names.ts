/** The names of a curve program, as the editor completes and explains them. The text may be half written. */
import type { SyntaxNode, Tree } from '@lezer/common';
import { BUILTINS } from '../../../../compiler/builtins';
import type { Help } from './language';

export const parametersText = (parameters?: readonly string[]): string =>
  parameters ? `(${parameters.join(', ')})` : '';

export function builtinHelp(name: string): Help | undefined {
  if (!Object.hasOwn(BUILTINS, name)) return undefined;
  const { parameters, meaning } = BUILTINS[name];
  return { syntax: name + parametersText(parameters), text: meaning };
}

/** Explains the built-in at the caret, or else the innermost one in whose arguments the caret is. */
export function builtinHelpAt(line: string, column: number): Help | undefined {
  const openCalls: string[] = [];
  for (const { 0: token, index } of line.slice(0, 500).matchAll(/#|[\w.]*\(|[\w.]+|\)/g)) {
    if (token === '#' || index > column) break;
    const name = token.replace('(', '');
    if (column <= index + name.length && builtinHelp(name)) return builtinHelp(name);
    if (token.endsWith('(')) openCalls.push(name);
    else if (token === ')' && index < column) openCalls.pop();
  }
  return openCalls.map(builtinHelp).findLast(Boolean);
}

export interface UserName {
  name: string;
  /** Only a function has them. */
  parameters?: string[];
}

/** The program's functions, and the variables outside them and in the function at the position. */
export function namesInScope(tree: Tree, text: string, position: number): UserName[] {
  const nameOf = ({ from, to }: Pick<SyntaxNode, 'from' | 'to'>): string => text.slice(from, to);
  const functions = tree.topNode.getChildren('FunctionDefinition');
  const present = functions.findLast(({ from }) => from < position);
  const names = new Map<string, UserName>();
  for (const definition of functions) {
    const [name, list] = [definition.getChild('VariableName'), definition.getChild('ParamList')];
    if (name && name.to !== position)
      names.set(nameOf(name), {
        name: nameOf(name),
        parameters: list?.getChildren('VariableName').map(nameOf),
      });
  }
  tree.iterate({
    enter(node) {
      if (node.name === 'FunctionDefinition') return node.from === present?.from;
      if (node.name !== 'VariableName' || (node.from <= position && position <= node.to)) return true;
      const name = nameOf(node);
      if (name !== 'curve' && !builtinHelp(name) && !names.has(name)) names.set(name, { name });
      return true;
    },
  });
  return [...names.values()];
}
