/** The screens other than Explore. */
import { later } from '../shared/later';

export const Gallery = later(async () => (await import('../gallery/Gallery')).Gallery);
export const FieldRace = later(async () => (await import('../race/FieldRace')).FieldRace);
export const Protocols = later(async () => (await import('../protocols/Protocols')).Protocols);
export const Compare = later(async () => (await import('../compare/Compare')).Compare);
export const Lab = later(async () => (await import('../lab/Lab')).Lab);
export const Leaks = later(async () => (await import('../leaks/Leaks')).Leaks);
export const Course = later(async () => (await import('../lessons/Course')).Course);
export const LessonPanel = later(async () => (await import('../lessons/LessonPanel')).LessonPanel);
export const Toy = later(async () => (await import('../toy/Toy')).Toy);
