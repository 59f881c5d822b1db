/** The kinds of question that Compare asks. Links and the command line name a task by its key. */

export interface TaskText {
  title: string;
  questionAt(bits: number): string;
}

const onIntegers = (verb: string): TaskText => ({
  title: `${verb} numbers`,
  questionAt: (bits) => `${verb} ${bits}-bit numbers`,
});

const inField = (verb: string): TaskText => ({
  title: `${verb} in a field`,
  questionAt: (bits) => `${verb} in a ${bits}-bit field`,
});

/** The best attack on a curve takes about the square root of its order in steps. */
const onCurve = (title: string): TaskText => ({
  title,
  questionAt: (bits) => `${title} at about ${bits / 2}-bit security`,
});

export const TASK_TEXTS = {
  multiply: onIntegers('Multiply'),
  square: onIntegers('Square'),
  add: onIntegers('Add or subtract'),
  scale: onIntegers('Scale'),
  'field-multiply': inField('Multiply'),
  'field-square': inField('Square'),
  'field-add': inField('Add or subtract'),
  'field-invert': inField('Invert'),
  'field-scale': inField('Scale or convert'),
  'point-add': onCurve('Add points'),
  'point-double': onCurve('Double a point'),
  scalar: onCurve('Scalar multiplication'),
  protocol: onCurve('Agree, sign or verify'),
};

export type TaskId = keyof typeof TASK_TEXTS;
