import { Component, type ReactNode } from 'react';

interface Props {
  /** It tries again when this changes. */
  resetKey: unknown;
  children: ReactNode;
}

/** The pictures expect a kernel to keep to its method, and a user's need not. The rest of the page then stays. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate({ resetKey }: Props, before: { hasFailed: boolean }): void {
    if (before.hasFailed && resetKey !== this.props.resetKey) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <p className="error-fallback muted" role="alert">
        This cannot be drawn: the run does not have the shape that the picture expects.
      </p>
    );
  }
}
