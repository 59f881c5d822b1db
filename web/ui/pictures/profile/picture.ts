import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const ProfileView = lazyComponent(async () => (await import('./ProfileView')).ProfileView);

export const PROFILE_PICTURE: Picture = {
  title: () => 'Profile',
  fits: () => true,
  componentFor: () => ProfileView,
};
