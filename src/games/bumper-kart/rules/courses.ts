// Which course a track's id stands for. A player's own track has its code for an id.
import { msg } from '../../../sim/message.ts';
import { buildCourse, type Course } from './course.ts';
import { courseFor } from './design-course.ts';
import { readCode } from './design-code.ts';
import type { Design } from './design.ts';
import { readDesign } from './design-file.ts';
import MOON_LOOP from './files/moon-loop.json' with { type: 'json' };
import PINBALL_PIER from './files/pinball-pier.json' with { type: 'json' };
import SIDEWINDER from './files/sidewinder.json' with { type: 'json' };
import { roundCorners } from './geometry.ts';
import type { State, TrackId } from './state.ts';
import { TRACKS } from './tracks.ts';

function drawn(id: keyof typeof TRACKS): Course {
  const plan = TRACKS[id];
  return buildCourse(id, plan, roundCorners(plan.road), roundCorners(plan.shortcut));
}

function designed(design: Design, id?: TrackId): Course {
  const course = courseFor(design, id);
  if (!course) throw new RangeError(`The road of "${design.name}" makes no loop.`);
  return course;
}

export const COURSES: Readonly<Record<TrackId, Course>> = {
  fairground: drawn('fairground'),
  dock: drawn('dock'),
  'ice-rink': drawn('ice-rink'),
  sidewinder: designed({ ...readDesign(SIDEWINDER), name: msg('Sidewinder') }, 'sidewinder'),
  'pinball-pier': designed(
    { ...readDesign(PINBALL_PIER), name: msg('Pinball Pier') },
    'pinball-pier',
  ),
  'moon-loop': designed({ ...readDesign(MOON_LOOP), name: msg('Moon Loop') }, 'moon-loop'),
};

export function isBuiltIn(track: string): track is TrackId {
  return Object.hasOwn(COURSES, track);
}

/** A memo, which no run can observe: a course is too large for the state, and slow to build. */
const builtFor = new WeakMap<State['tracks'], Course>();

export function courseOf({ track, tracks }: Pick<State, 'track' | 'tracks'>): Course {
  if (isBuiltIn(track)) return COURSES[track];
  let course = builtFor.get(tracks);
  if (!course) builtFor.set(tracks, (course = designed(readCode(track).design)));
  return course;
}
