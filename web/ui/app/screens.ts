/** The screens other than Explore. */
import { later } from '../kit/lazy';

export const Gallery = later(async () => (await import('../screens/gallery/Gallery')).Gallery);
export const FieldRace = later(async () => (await import('../screens/race/FieldRace')).FieldRace);
export const Protocols = later(async () => (await import('../screens/protocols/Protocols')).Protocols);
export const Compare = later(async () => (await import('../screens/compare/Compare')).Compare);
export const Lab = later(async () => (await import('../screens/lab/Lab')).Lab);
export const Leaks = later(async () => (await import('../screens/leaks/Leaks')).Leaks);
export const Course = later(async () => (await import('../screens/lessons/Course')).Course);
export const LessonPanel = later(async () => (await import('../screens/lessons/LessonPanel')).LessonPanel);
export const Toy = later(async () => (await import('../screens/toy/Toy')).Toy);
