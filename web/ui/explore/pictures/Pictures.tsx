import type { JSX } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Run } from '../../../run/run';
import type { View } from '../../shell/place';
import { changePlace } from '../actions';
import { AtCursor } from '../Inspected';
import type { Inspection } from '../inspection';
import { KaratsubaView } from './karatsuba/KaratsubaView';
import { LadderView } from './ladder/LadderView';
import './pictures.css';
import { ProfileView } from './profile/ProfileView';
import { ReductionView } from './reduction/ReductionView';
import { RhombusView } from './rhombus/RhombusView';
import { VIEW_TITLES, viewShown, viewsOf } from './views';

const PICTURES: Record<View, (props: { at: Inspection }) => JSX.Element> = {
  ladder: LadderView,
  rhombus: RhombusView,
  karatsuba: KaratsubaView,
  reduction: ReductionView,
  profile: ProfileView,
};

export function Pictures({ run, view }: { run: Run; view?: View }): JSX.Element {
  const shown = viewShown(run, view);
  const Picture = PICTURES[shown];
  return (
    <Tabs
      className="pictures"
      selectedKey={shown}
      onSelectionChange={(key) => changePlace({ view: key as View })}
    >
      <TabList aria-label="Pictures">
        {viewsOf(run).map((name) => (
          <Tab key={name} id={name}>
            {VIEW_TITLES[name]}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={shown} id={shown}>
        <AtCursor>{(at) => <Picture at={at} />}</AtCursor>
      </TabPanel>
    </Tabs>
  );
}
