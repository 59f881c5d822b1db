import { ArrowRight, FlaskConical, GraduationCap, type LucideIcon, Microscope } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import { KERNELS } from '../../../catalog/kernels/kernels';
import { count } from '../../../lib/format';
import { RECOMMENDED } from '../../../routes/recommended';
import { exploreRoute, labRoute, LESSONS, type Route } from '../../../routes/route';
import { useNavigation } from '../../state/navigation';
import { RouteLink } from '../../state/RouteLink';
import { LiveProduct } from './LiveProduct';
import './start.css';

interface WayProps {
  icon: LucideIcon;
  title: string;
  action: string;
  to: Route;
  children: ReactNode;
}

function Way({ icon: Icon, title, action, to, children }: WayProps): JSX.Element {
  return (
    <section className="way" aria-label={title}>
      <h2>
        <Icon size="1.2em" /> {title}
      </h2>
      {children}
      <RouteLink className="button primary" to={to}>
        {action} <ArrowRight size="1.1em" />
      </RouteLink>
    </section>
  );
}

/** The first page: what the explorer is, a kernel that is running, and three ways in. */
export function Start(): JSX.Element {
  const playground = useNavigation((state) => state.last.toy);
  return (
    <main className="start">
      <header>
        <h1>Elliptic-curve cryptography on an 8-bit chip</h1>
        <p>
          A key has 256 bits, and the ATmega128 can multiply only 8 bits at a time. Here you can see how it
          manages, down to the single cycle.
        </p>
        <p className="muted">
          Real firmware runs in your browser, on a simulated chip. Every picture and count comes from that
          run, and nothing that you type leaves your machine.
        </p>
      </header>
      <LiveProduct />
      <div className="ways">
        <Way icon={GraduationCap} title="Learn" action="Open the lessons" to={LESSONS}>
          <p>
            Short lessons lead from one instruction to a whole scalar multiplication. You predict, the chip
            answers, and then you write the code.
          </p>
          <p>
            New to curves? <RouteLink to={playground}>Drag two points</RouteLink> in the playground first.
          </p>
        </Way>
        <Way icon={Microscope} title="Explore" action="Step through P-256" to={exploreRoute()}>
          <p>Run any of {count(KERNELS.length)} routines forwards and backwards. These make a good start:</p>
          <ul>
            {RECOMMENDED.map(({ title, note, route }) => (
              <li key={title}>
                <RouteLink to={route}>{title}</RouteLink> <span className="muted">{note}</span>
              </li>
            ))}
          </ul>
        </Way>
        <Way icon={FlaskConical} title="Bring your own code" action="Open the Lab" to={labRoute()}>
          <p>
            Write AVR assembly, or load an ELF or HEX file. The Lab tests it against an independent reference,
            counts its cycles, and tries to prove it right.
          </p>
          <p>Your code gets the same pictures, and the same side-channel checks.</p>
        </Way>
      </div>
    </main>
  );
}
