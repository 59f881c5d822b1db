import { Download } from 'lucide-react';
import { type JSX, useState } from 'react';
import { several } from '../../../../lib/format';
import { showToast } from '../../../kit/notices';
import { exportWorks } from '../../../save/export-works';
import { useWorks } from '../../../state/user-kernels/saved-works';
import { collectAnswers, countAnswers } from '../store/answers';
import { studentName } from '../store/progress';
import { clearStudent, exerciseWorks } from '../store/students';
import { ChoiceDialog } from './ChoiceDialog';
import { exportHandIn } from './files';

/** Offers an export, and then erases all of the present student's work. */
export function ClearDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { entries = [], trash } = useWorks();
  const exercises = exerciseWorks();
  const others = [...entries, ...trash].filter((entry) => !exercises.includes(entry));
  const [erasesOthers, setErasesOthers] = useState(false);
  const [name, answered] = [studentName().trim(), countAnswers(collectAnswers())];
  const clear = (): void => {
    clearStudent(erasesOthers ? others : []);
    onClose();
    showToast('The answers are cleared.');
  };
  const choices = (
    <>
      {answered > 0 && (
        <button type="button" className="button primary" onClick={() => void exportHandIn()}>
          <Download size={14} /> Export hand-in first
        </button>
      )}
      {erasesOthers && (
        <button type="button" className="button" onClick={() => void exportWorks(others)}>
          <Download size={14} /> Export the kernels
        </button>
      )}
      <button type="button" className="button" onClick={clear}>
        Erase
      </button>
    </>
  );
  return (
    <ChoiceDialog
      title={name ? `Clear ${name}’s answers?` : 'Clear the answers?'}
      choices={choices}
      onClose={onClose}
    >
      <p>
        This erases the name, {several(answered, 'answer')} and all code of the exercises from this browser,
        and cannot be undone. An exported hand-in brings the answers back.
      </p>
      {others.length > 0 && (
        <label>
          <input
            type="checkbox"
            checked={erasesOthers}
            onChange={({ target }) => setErasesOthers(target.checked)}
          />
          Also erase the {several(others.length, 'other kernel')} in the Lab, which a hand-in does not hold
        </label>
      )}
    </ChoiceDialog>
  );
}
