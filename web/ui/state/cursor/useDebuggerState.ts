import type { DebuggerState } from '../../../routes/route';
import { useNavigation } from '../navigation';

/** One field of the place, for a pane deep within the debugger. A picture on another screen has none. */
export const useDebuggerState = <Name extends keyof DebuggerState>(name: Name): DebuggerState[Name] =>
  useNavigation(({ route }) => {
    const state: DebuggerState = route.screen === 'explore' || route.screen === 'lab' ? route : {};
    return state[name];
  });
