import type { JSX } from 'react';
import { labPlace, type Place } from '../../routes/route';
import { PlaceLink } from '../state/RouteLink';
import { failureNote, type UserKernel } from '../state/works/user-kernels';

/** Compare can go on with its other kernels. */
const without = (place: Place, id: string): Place | undefined =>
  place.screen === 'compare'
    ? { ...place, kernels: place.kernels?.filter((other) => other !== id), pair: undefined }
    : undefined;

function Note({ kernel, place }: { kernel: UserKernel; place: Place }): JSX.Element | null {
  const { id, name, state, problem } = kernel;
  if (state === 'passes') return null;
  if (state === 'building') return <p className="opening">Building and checking “{name}”…</p>;
  const rest = state === 'unavailable' && without(place, id);
  return (
    <p className="banner" role="alert">
      <span>{state === 'fails' ? failureNote(kernel) : `“${name}” cannot be run: ${problem}.`}</span>
      <PlaceLink className="button small" to={labPlace(id)}>
        Open in the Lab
      </PlaceLink>
      {rest && (
        <PlaceLink className="button small" to={rest}>
          Compare without it
        </PlaceLink>
      )}
    </p>
  );
}

/** Says which of the user's kernels on this screen fail, and why the screen waits or cannot run one. */
export function UserKernelNotes({ kernels, place }: { kernels: UserKernel[]; place: Place }): JSX.Element[] {
  return kernels.map((kernel) => <Note key={kernel.id} kernel={kernel} place={place} />);
}
